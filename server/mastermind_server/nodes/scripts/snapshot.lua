-- Replaces one of an open room's snapshots.

local code, kind, snapshot = ARGV[3], ARGV[4], ARGV[5]
if is_open(code) then
  redis.call('HSET', room_key(code, 'snapshots'), kind, snapshot)
end
