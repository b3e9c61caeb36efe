-- Compare and append, for all the commits that a node has gathered.
--
-- A room's head is the number of its last event, and a version that counts the commits with marks
-- or a closing. A record's ID in the stream is the head after it. XADD alone would not do: it takes
-- any higher ID, and so would leave gaps.
--
-- Returns nothing if the node's lease has lapsed. Otherwise it returns when the service last
-- resumed, and then an outcome for each commit. appends.py has the same constants.

local STORED, MISSED, RESERVED, FULL, AHEAD, FAILED = 0, 1, 2, 3, 4, 5
-- In place of a version: store nothing but tell everything; and, mind only where the events end.
local FETCH, ANY = -1, -2
local RESERVATION = 50
-- How many records of nothing but marks are kept in a row, so that flapping fills no memory.
local MARKS_KEPT = 50

local is_full = ARGV[3] == 'full'
local commits = cmsgpack.unpack(ARGV[4])
local FIRST_RECORD = 5

local now, resumed = look_at_clock()
if not has_lease(me, now) then
  return false
end

local news_for = {}

local function head_of(code)
  local fields = redis.call(
    'HMGET', room_key(code, 'head'),
    'seq', 'version', 'followers', 'closed', 'reserved_by', 'reserved_until'
  )
  local is_reserved = fields[5] and tonumber(fields[6]) > now
  return {
    seq = tonumber(fields[1]) or 0,
    version = tonumber(fields[2]) or 0,
    followers = fields[3],
    closed = fields[4] ~= false,
    reserved_by = is_reserved and fields[5],
    reserved_until = tonumber(fields[6]),
  }
end

-- Makes this node a follower, and forgets the nodes that have died.
local function follow(code, head)
  local followers = { me }
  for node in each_follower(head.followers) do
    if node ~= me and has_lease(node, now) then
      table.insert(followers, node)
    end
  end
  -- A node may report a crowd, even in an older format, until it learns that its lease has ended.
  for _, node in ipairs(redis.call('HKEYS', room_key(code, 'crowds'))) do
    if not has_lease(node, now) then
      redis.call('HDEL', room_key(code, 'crowds'), node)
    end
  end
  redis.call('HSET', room_key(code, 'head'), 'followers', table.concat(followers, ' '))
  redis.call('SADD', held_rooms_key(me), code)
end

local function missed(commit, head)
  local records = {}
  local start = commit.after .. '-' .. math.max(commit.version + 1, 0)
  for index, item in ipairs(redis.call('XRANGE', room_key(commit.code, 'log'), start, '+')) do
    records[index] = item[2][2]
  end
  local is_over = head.closed or head.seq == 0 and commit.after > 0
  return { MISSED, records, is_over and 1 or 0 }
end

-- For a node that has just loaded the room, or may have missed news of it.
local function everything(commit, head)
  follow(commit.code, head)
  redis.call('SREM', ORPHANS, commit.code)
  local outcome = missed(commit, head)
  outcome[4] = {
    head.version,
    redis.call('HVALS', room_key(commit.code, 'marks')),
    redis.call('HVALS', room_key(commit.code, 'crowds')),
  }
  return outcome
end

-- Why a commit cannot be stored, if it cannot. A moved head comes before every other reason,
-- because a commit that is sent a second time must find itself among what it missed.
local function obstacle(commit, head)
  if head.closed or head.seq == 0 and commit.after > 0 then
    return missed(commit, head)
  end
  if commit.after > head.seq or commit.version > head.version then
    return { AHEAD }
  end
  if commit.version == FETCH then
    return everything(commit, head)
  end
  if commit.after < head.seq or commit.version ~= ANY and commit.version < head.version then
    if commit.reserves and not head.reserved_by then
      local key = room_key(commit.code, 'head')
      redis.call('HSET', key, 'reserved_by', me, 'reserved_until', now + RESERVATION)
    end
    return missed(commit, head)
  end
  if commit.resumed ~= resumed and commit.version ~= ANY and head.seq > 0 then
    return missed(commit, head) -- It was ruled on by deadlines that are to start afresh.
  end
  if commit.writes and head.reserved_by and head.reserved_by ~= me then
    return { RESERVED, head.reserved_until - now }
  end
  if is_full and commit.count > 0 and not commit.is_urgent then
    return { FULL }
  end
end

local function store_marks(commit, head, version)
  local code = commit.code
  for _, pair in ipairs(commit.marks) do
    local seat, mark = pair[1], pair[2]
    if mark then
      redis.call('HSET', room_key(code, 'marks'), seat, mark)
    else
      redis.call('HDEL', room_key(code, 'marks'), seat)
    end
  end
  redis.call('HSET', room_key(code, 'head'), 'version', version)
  if commit.count == 0 and version > MARKS_KEPT then
    -- The first record with this event's number holds the event. Those after it hold only marks.
    local id = head.seq .. '-' .. (version - MARKS_KEPT)
    local first = redis.call('XRANGE', room_key(code, 'log'), head.seq, '+', 'COUNT', 1)[1]
    if first[1] ~= id then
      redis.call('XDEL', room_key(code, 'log'), id)
    end
  end
end

local function store(commit, head, record)
  local code, seq, version = commit.code, head.seq + commit.count, head.version
  if #commit.marks > 0 or commit.closes_at then
    version = version + 1
  end
  -- A script is not undone if it fails, so the write that could fail comes first.
  redis.call('XADD', room_key(code, 'log'), seq .. '-' .. version, 'record', record)
  redis.call('HSET', room_key(code, 'head'), 'seq', seq)
  if version ~= head.version then
    store_marks(commit, head, version)
  end
  if head.seq == 0 then
    redis.call('HSET', SUMMARIES, code, '')
    follow(code, head)
  end
  if commit.has_results then
    redis.call('HSET', UNSETTLED, code, seq)
  end
  if commit.closes_at then
    redis.call('HSET', room_key(code, 'head'), 'closed', 1)
    redis.call('ZADD', CLOSED, commit.closes_at, code)
    redis.call('HDEL', SUMMARIES, code)
    announce_summary(code, '')
  end
  for node in each_follower(head.followers) do
    if node ~= me then
      news_for[node] = news_for[node] or {}
      table.insert(news_for[node], record)
    end
  end
end

local function append(fields, record)
  local commit = {
    code = fields[1],
    after = fields[2],
    version = fields[3],
    count = fields[4],
    marks = fields[5],
    closes_at = fields[6],
    reserves = fields[7],
    resumed = fields[8],
    is_urgent = fields[9],
    has_results = fields[10],
  }
  commit.writes = commit.count > 0 or #commit.marks > 0 or commit.closes_at
  local head = head_of(commit.code)
  local outcome = obstacle(commit, head)
  if outcome then
    return outcome
  end
  if commit.writes then
    store(commit, head, record)
  end
  if head.reserved_by == me then
    redis.call('HDEL', room_key(commit.code, 'head'), 'reserved_by', 'reserved_until')
  end
  return STORED
end

local reply = { resumed }
for index, fields in ipairs(commits) do
  -- One room's damaged keys must not fail the commits of other rooms.
  local succeeded, outcome = pcall(append, fields, ARGV[FIRST_RECORD + index - 1])
  if not succeeded then
    outcome = { FAILED }
  end
  reply[index + 1] = outcome
end
for node, records in pairs(news_for) do
  send_news(node, records)
end
return reply
