"""A node subscribes to its channels while others are publishing on them."""

from valkey.asyncio import Connection

from mastermind_server.nodes.engine.link import subscribe


async def test_news_that_comes_at_once_is_not_taken_for_a_confirmation(engine):
    connection = Connection(host="127.0.0.1", port=engine.port)
    await connection.connect()
    read = connection.read_response

    async def publish_after_reading():
        reply = await read()
        engine.do("PUBLISH", "first", "news")
        return reply

    connection.read_response = publish_after_reading
    await subscribe(connection, ["first", "second", "third"])
    assert [await read() for _ in range(3)] == [[b"message", b"first", b"news"]] * 3
    await connection.disconnect()
