-- Gives a node a new identity and a lease.
-- Returns the identity and the cards' key.

local run, lease, format, card_key = ARGV[3], tonumber(ARGV[4]), ARGV[5], ARGV[6]
local now = look_at_clock()
local state = redis.call('HMGET', STATE, 'run', 'newest', 'format')

-- It is made from the time, so that it is new even if the engine has lost its last writes.
local identity = math.max(now, (tonumber(state[2]) or 0) + 1)

-- A node of an older format looks at it only as it connects, so its lease is ended too.
if state[1] ~= run or state[3] ~= format then
  for _, node in ipairs(redis.call('ZRANGE', LEASES, 0, -1)) do
    redis.call('ZADD', LEASES, 0, node)
  end
  if state[1] then
    redis.call('HSET', STATE, 'resumed', now)
  end
end

redis.call('HSET', STATE, 'format', format, 'run', run)
redis.call('HSET', STATE, 'newest', identity, 'pulse', now, 'lease', lease)
redis.call('ZADD', LEASES, now + lease, identity)
-- If the engine has been emptied, a running node so puts its key back, and cards still work.
redis.call('HSETNX', STATE, 'card_key', card_key)
return { identity, redis.call('HGET', STATE, 'card_key') }
