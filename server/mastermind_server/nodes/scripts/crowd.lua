-- Keeps who watches a room on this node, and tells the room's other followers.
-- With "leaves", the node also stops following the room.

local code, crowd, is_empty, leaves = ARGV[3], ARGV[4], ARGV[5] == 'empty', ARGV[6] == 'leaves'
if leaves then
  redis.call('SREM', held_rooms_key(me), code)
end
if not is_open(code) then
  return
end

local has_changed = true
if is_empty then
  has_changed = redis.call('HDEL', room_key(code, 'crowds'), me) == 1
else
  redis.call('HSET', room_key(code, 'crowds'), me, crowd)
end

local others = {}
for node in each_follower(redis.call('HGET', room_key(code, 'head'), 'followers')) do
  if node ~= me then
    table.insert(others, node)
    if has_changed then
      send_news(node, { crowd })
    end
  end
end
if leaves then
  redis.call('HSET', room_key(code, 'head'), 'followers', table.concat(others, ' '))
end
