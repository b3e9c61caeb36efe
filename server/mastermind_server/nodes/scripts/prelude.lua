-- What every script begins with: the names of keys and channels, and the engine's time.
-- docs/developing/nodes.md describes each key. Times are in milliseconds.

local STATE = 'mastermind:state'
local LEASES = 'mastermind:leases'
local SUMMARIES = 'mastermind:summaries'
local CLOSED = 'mastermind:closed'
local UNSETTLED = 'mastermind:unsettled'
local ORPHANS = 'mastermind:orphans'

-- Channels, unlike keys, are common to all of an engine's databases, so theirs name the database.
local channels = ARGV[1]
local me = ARGV[2]

local function room_key(code, part)
  return 'mastermind:room:' .. code .. ':' .. part
end

local function held_rooms_key(node)
  return 'mastermind:node:' .. node .. ':rooms'
end

-- Returns the time, which never runs back, and when the service last resumed after an outage.
local function look_at_clock()
  local state = redis.call('HMGET', STATE, 'pulse', 'resumed', 'ahead', 'lease')
  local pulse = tonumber(state[1])
  local resumed = tonumber(state[2]) or 0
  local ahead = tonumber(state[3]) or 0
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000) + ahead
  if pulse and now < pulse then -- The machine's clock was set back.
    redis.call('HSET', STATE, 'ahead', ahead + pulse - now)
    now = pulse
  elseif pulse and now - pulse > state[4] / 2 then -- No node was heard, so nobody could move.
    redis.call('HSET', STATE, 'pulse', now, 'resumed', now)
    resumed = now
  end
  return now, resumed
end

local function has_lease(node, now)
  local ends = tonumber(redis.call('ZSCORE', LEASES, node))
  return ends ~= nil and ends > now
end

local function is_open(code)
  return redis.call('HEXISTS', SUMMARIES, code) == 1
end

-- A room's followers are the nodes that hold it, with spaces between them.
local function each_follower(followers)
  return string.gmatch(followers or '', '%d+')
end

-- Each piece of news is MessagePack already, so an array of them needs only a header.
local function send_news(node, pieces)
  local header = struct.pack('>BI4', 0xdd, #pieces)
  redis.call('PUBLISH', channels .. node, header .. table.concat(pieces))
end

local function announce_summary(code, summary)
  redis.call('PUBLISH', channels .. 'summaries', me .. ' ' .. code .. ' ' .. summary)
end
