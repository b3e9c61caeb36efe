-- Carries out one method of `Attempts`, in rooms/attempts.py, and returns 1 for true.
-- An allowance's key holds the time by which it has all of its attempts back.

local ADMISSIONS = 'mastermind:admissions'
local DAY = 24 * 3600 * 1000
local action, now = ARGV[3], tonumber(ARGV[4])

if action == 'knows_admission' then
  return redis.call('ZSCORE', ADMISSIONS, ARGV[5]) and 1 or 0
end
if action == 'note_admission' then
  redis.call('ZADD', ADMISSIONS, now, ARGV[5])
  redis.call('ZREMRANGEBYRANK', ADMISSIONS, 0, -1 - ARGV[6])
  redis.call('PEXPIRE', ADMISSIONS, DAY)
  return 1
end

local each = tonumber(ARGV[5])
local receipt = 'mastermind:receipts:' .. me .. ':' .. ARGV[6]
if redis.call('EXISTS', receipt) == 1 then -- The first reply was lost.
  return 1
end

local owed = {}
for at = 7, #ARGV, 2 do
  local key, free = 'mastermind:attempts:' .. ARGV[at], tonumber(ARGV[at + 1])
  owed[key] = math.max((tonumber(redis.call('GET', key)) or 0) - now, 0)
  if action ~= 'refund' and owed[key] > (free - 1) * each then
    return 0
  end
end
if action == 'has_left' then
  return 1
end

for key, before in pairs(owed) do
  local after = action == 'spend' and before + each or before - each
  if after > 0 then
    redis.call('SET', key, now + after, 'PX', after)
  else
    redis.call('DEL', key)
  end
end
-- No request is sent again after its node's lease has lapsed.
redis.call('SET', receipt, 1, 'PX', 2 * redis.call('HGET', STATE, 'lease'))
return 1
