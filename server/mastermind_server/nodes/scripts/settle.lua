-- Notes that a room's results are kept, unless later ones have come.

local code, seq = ARGV[3], tonumber(ARGV[4])
local latest = tonumber(redis.call('HGET', UNSETTLED, code))
if latest and latest <= seq then
  redis.call('HDEL', UNSETTLED, code)
end
