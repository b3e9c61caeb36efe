-- Ends a node's lease, and has the other nodes take their pulse at once, by which they learn of it.

redis.call('ZADD', LEASES, 'XX', 0, me)
redis.call('PUBLISH', channels .. 'departures', me)
