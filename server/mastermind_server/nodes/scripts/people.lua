-- Everything that is done to people's records. ARGV[3] names one of the `actions`.
-- The tallies are what the records add up to. Neither a tally nor a person outlasts their records.

local PEOPLE = 'mastermind:people'
local CALENDAR = 'mastermind:people:calendar'
local TALLIES = 'mastermind:people:tallies'
local UNFINISHED = 'mastermind:people:unfinished'
local PROGRESS = 'mastermind:people:progress'
local PROGRESS_TIMES = 'mastermind:people:progress-times'
local ERASED_AT_ONCE = 100

-- An id is { person, kind, key }.
local function part_key(id, part)
  return 'mastermind:person:' .. id[1] .. ':' .. id[2] .. ':' .. part
end

local function kinds_key(person)
  return 'mastermind:person:' .. person .. ':kinds'
end

local function notes_of(id)
  local packed = redis.call('HGET', part_key(id, 'notes'), id[3])
  return packed and cmsgpack.unpack(packed)
end

local function tally_names(id, address)
  return { 'person:' .. id[1] .. ':' .. id[2], 'person:' .. id[1], 'address:' .. address, 'server' }
end

local function usage(id, address)
  local figures = redis.call('HMGET', TALLIES, unpack(tally_names(id, address)))
  for index, figure in ipairs(figures) do
    figures[index] = tonumber(figure) or 0
  end
  return figures
end

local function count(id, address, records, size)
  local changes = { records, size, size, size }
  for index, name in ipairs(tally_names(id, address)) do
    if redis.call('HINCRBY', TALLIES, name, changes[index]) == 0 then
      redis.call('HDEL', TALLIES, name)
    end
  end
end

-- The time by the records' own calendar, in seconds.
local function look_at_calendar(clock)
  local state = redis.call('HMGET', CALENDAR, 'looked_at', 'skipped')
  local step = clock.now - (tonumber(state[1]) or clock.now)
  local skipped = tonumber(state[2]) or 0
  if math.abs(step) > clock.longest_step then
    skipped = skipped + step
  end
  redis.call('HSET', CALENDAR, 'looked_at', clock.now, 'skipped', skipped)
  return clock.now - skipped
end

local function is_outdated(records, progress)
  if progress and progress.after ~= (tonumber(redis.call('HGET', PROGRESS, progress.room)) or 0) then
    return true
  end
  for _, record in ipairs(records) do
    local notes = notes_of(record.id)
    if record.revision ~= (notes and notes.revision or 0) then
      return true
    end
  end
  return false
end

local function reaches(figures, limits)
  for index, figure in ipairs(figures) do
    if figure >= limits[index] then
      return true
    end
  end
  return false
end

local function put(record, address, heading, body)
  local id = record.id
  local notes = { address = address, size = record.size, revision = record.next_revision }
  redis.call('HSET', part_key(id, 'notes'), id[3], cmsgpack.pack(notes))
  redis.call('HSET', part_key(id, 'headings'), id[3], heading)
  redis.call('HSET', part_key(id, 'bodies'), id[3], body)
  redis.call(record.unfinished and 'SADD' or 'SREM', UNFINISHED, cmsgpack.pack(id))
end

local function erase(id)
  local notes = notes_of(id)
  if not notes then
    return
  end
  for _, part in ipairs({ 'notes', 'headings', 'bodies' }) do
    redis.call('HDEL', part_key(id, part), id[3])
  end
  redis.call('SREM', UNFINISHED, cmsgpack.pack(id))
  count(id, notes.address, -1, -notes.size)
  if redis.call('EXISTS', part_key(id, 'notes')) == 0 then
    redis.call('SREM', kinds_key(id[1]), id[2])
  end
  if redis.call('EXISTS', kinds_key(id[1])) == 0 then
    redis.call('ZREM', PEOPLE, id[1])
  end
end

local actions = {}

-- Each record's heading and body follow the arguments, since MessagePack here takes no bytes.
-- Returns nothing if it is outdated, or else the id of each refused record with the usage it met.
function actions.write(records, limits, clock, progress)
  if is_outdated(records, progress) then
    return false
  end
  local today = look_at_calendar(clock)
  if progress then
    redis.call('HSET', PROGRESS, progress.room, progress.up_to)
    redis.call('ZADD', PROGRESS_TIMES, today, progress.room)
  end
  for _, record in ipairs(records) do
    record.usage = usage(record.id, record.address)
  end
  local refused = {}
  for index, record in ipairs(records) do
    local id, heading, body = record.id, ARGV[3 + 2 * index], ARGV[4 + 2 * index]
    local notes = notes_of(id)
    if notes then
      put(record, notes.address, heading, body)
      count(id, notes.address, 0, record.size - notes.size)
    elseif reaches(record.usage, limits) then
      table.insert(refused, { id, record.usage })
    else
      put(record, record.address, heading, body)
      count(id, record.address, 1, record.size)
      redis.call('SADD', kinds_key(id[1]), id[2])
      redis.call('ZADD', PEOPLE, today, id[1])
    end
  end
  return refused
end

function actions.progress(room)
  return tonumber(redis.call('HGET', PROGRESS, room)) or 0
end

actions.usage = usage
actions.delete = erase

function actions.knows(person)
  return redis.call('ZSCORE', PEOPLE, person) ~= false
end

function actions.headings(person, kind)
  return redis.call('HVALS', part_key({ person, kind }, 'headings'))
end

function actions.read(ids)
  local found = {}
  for _, id in ipairs(ids) do
    local notes = notes_of(id)
    if notes then
      table.insert(found, {
        id,
        redis.call('HGET', part_key(id, 'headings'), id[3]),
        redis.call('HGET', part_key(id, 'bodies'), id[3]),
        notes.revision,
        redis.call('SISMEMBER', UNFINISHED, cmsgpack.pack(id)),
      })
    end
  end
  return found
end

function actions.unfinished(limit)
  return redis.call('SRANDMEMBER', UNFINISHED, limit)
end

function actions.see(person, clock)
  if actions.knows(person) then
    redis.call('ZADD', PEOPLE, look_at_calendar(clock), person)
  end
end

-- This and the next return whether there may be more to do.
function actions.delete_some(person)
  local kind = redis.call('SRANDMEMBER', kinds_key(person))
  local keys = kind and redis.call('HRANDFIELD', part_key({ person, kind }, 'notes'), ERASED_AT_ONCE)
  for _, key in ipairs(keys or {}) do
    erase({ person, kind, key })
  end
  return keys and #keys > 0
end

function actions.expire_some(life, clock)
  local a_year_ago = look_at_calendar(clock) - life
  local person = redis.call('ZRANGE', PEOPLE, '-inf', a_year_ago, 'BYSCORE', 'LIMIT', 0, 1)[1]
  if person then
    return actions.delete_some(person)
  end
  local rooms =
    redis.call('ZRANGE', PROGRESS_TIMES, '-inf', a_year_ago, 'BYSCORE', 'LIMIT', 0, ERASED_AT_ONCE)
  for _, room in ipairs(rooms) do
    redis.call('HDEL', PROGRESS, room)
    redis.call('ZREM', PROGRESS_TIMES, room)
  end
  return #rooms > 0
end

return actions[ARGV[3]](unpack(cmsgpack.unpack(ARGV[4])))
