-- Keeps an open room's summary and tells every node, unless a later one is kept.

local code, seq, summary = ARGV[3], tonumber(ARGV[4]), ARGV[5]
local described = tonumber(redis.call('HGET', room_key(code, 'head'), 'described')) or 0
if is_open(code) and seq >= described then
  redis.call('HSET', room_key(code, 'head'), 'described', seq)
  redis.call('HSET', SUMMARIES, code, summary)
  announce_summary(code, summary)
end
