-- Renews a node's lease, ends those that have lapsed, and hands out the rooms of dead nodes.
-- Returns nothing if the node's own lease has lapsed.

local lease, most_orphans = tonumber(ARGV[3]), ARGV[4]
local now, resumed = look_at_clock()
if not has_lease(me, now) then
  return false
end
redis.call('ZADD', LEASES, now + lease, me)
redis.call('HSET', STATE, 'pulse', now)

for _, node in ipairs(redis.call('ZRANGE', LEASES, '-inf', now, 'BYSCORE')) do
  redis.call('SUNIONSTORE', ORPHANS, ORPHANS, held_rooms_key(node))
  redis.call('UNLINK', held_rooms_key(node))
  redis.call('ZREM', LEASES, node)
end

-- A room stays an orphan until a node has fetched it, since this reply may be lost.
local orphans = {}
for _, code in ipairs(redis.call('SRANDMEMBER', ORPHANS, most_orphans)) do
  if is_open(code) then
    table.insert(orphans, code)
  else
    redis.call('SREM', ORPHANS, code)
  end
end

send_news(me, {}) -- By this the node knows that its subscription still works.
return {
  now,
  resumed,
  redis.call('HGET', STATE, 'newest'),
  redis.call('ZRANGE', LEASES, 0, -1),
  orphans,
}
