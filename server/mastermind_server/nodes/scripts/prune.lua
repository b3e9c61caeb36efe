-- Deletes some of the settled rooms that closed by a time, and returns how many.

local before, most = ARGV[3], tonumber(ARGV[4])
local enough = most + redis.call('HLEN', UNSETTLED)
local pruned = 0
for _, code in ipairs(redis.call('ZRANGE', CLOSED, '-inf', before, 'BYSCORE', 'LIMIT', 0, enough)) do
  if pruned < most and redis.call('HEXISTS', UNSETTLED, code) == 0 then
    for _, part in ipairs({ 'head', 'log', 'marks', 'crowds', 'snapshots' }) do
      redis.call('UNLINK', room_key(code, part))
    end
    redis.call('ZREM', CLOSED, code)
    pruned = pruned + 1
  end
end
return pruned
