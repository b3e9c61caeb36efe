-- Spends an address's attempt at a room's password (a cost of 1), or refunds it (-1).
-- The key holds the time by which the address has all of its attempts back.
-- Returns 0 if there was none to spend.

local key = 'mastermind:attempts:' .. ARGV[3] .. ':' .. ARGV[4]
local now, cost = tonumber(ARGV[5]), tonumber(ARGV[6])
local each, free = tonumber(ARGV[7]), tonumber(ARGV[8])
local receipt = 'mastermind:receipts:' .. me .. ':' .. ARGV[9]

if redis.call('EXISTS', receipt) == 1 then -- The first reply was lost.
  return 1
end
local recovered_at = math.max(tonumber(redis.call('GET', key)) or 0, now) + cost * each
if cost > 0 and recovered_at > now + free * each then
  return 0
end
redis.call('SET', key, recovered_at, 'PX', free * each)
-- No request is sent again after its node's lease has lapsed.
redis.call('SET', receipt, 1, 'PX', 2 * redis.call('HGET', STATE, 'lease'))
return 1
