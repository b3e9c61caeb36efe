-- Deletes some of the rooms that closed by a time, and returns how many.

local before, most = ARGV[3], ARGV[4]
local codes = redis.call('ZRANGE', CLOSED, '-inf', before, 'BYSCORE', 'LIMIT', 0, most)
for _, code in ipairs(codes) do
  for _, part in ipairs({ 'head', 'log', 'marks', 'crowds', 'snapshots' }) do
    redis.call('UNLINK', room_key(code, part))
  end
  redis.call('ZREM', CLOSED, code)
end
return #codes
