"""A server keeps the results that another of its data folder did not live to write."""

from contextlib import closing

from mastermind_server.monitor import Monitor
from mastermind_server.people.neighbors import keep_for_neighbors
from mastermind_server.storage.records import DAY
from mastermind_server.storage.sqlite import SqliteStore
from mastermind_server.storage.sqlite_records import SqliteRecords
from tests.support.kept import Reader, failing_writes, open_class, play_round


async def test_serve_keeps_what_a_host_left_and_the_host_does_not_bring_it_back(
    make_stage, tmp_path
):
    records = SqliteRecords()
    (tmp_path / "host-2.db").write_bytes(b"no database at all")
    with closing(SqliteStore(tmp_path / "host-1.db")) as store:
        host = await make_stage(False, database=store, records=records)
        ada, bo = await open_class(host, "Bo")
        with failing_writes(host):
            await play_round(ada, bo)
            host.lobby.stop()

        serve = await make_stage(False, records=records)
        assert await Reader(serve, ada.card).matches() == []
        await keep_for_neighbors(tmp_path / "serve-1.db", records, serve.clock, Monitor())
        assert await Reader(serve, ada.card).rounds() == [1]

        await Reader(serve, ada.card).ask("delete_all")
        await host.restart()
        assert await Reader(host, ada.card).matches() == []
        assert await store.unsettled() == {}
        host.lobby.stop()


async def test_what_was_deleted_stays_deleted_when_a_rooms_progress_has_expired(
    make_stage, tmp_path
):
    records = SqliteRecords(now=lambda: serve.clock.now())
    serve = await make_stage(False, records=records)
    with closing(SqliteStore(tmp_path / "host-1.db")) as store:
        host = await make_stage(False, database=store, records=records)
        ada, bo = await open_class(host, "Bo")
        with failing_writes(host):
            await play_round(ada, bo)
            host.lobby.stop()

    await keep_for_neighbors(tmp_path / "serve-1.db", records, serve.clock, Monitor())
    await Reader(serve, ada.card).ask("delete_all")
    for _ in range(5):
        serve.clock.time += 90 * DAY
        await records.expire()
    await keep_for_neighbors(tmp_path / "serve-1.db", records, serve.clock, Monitor())
    assert await Reader(serve, ada.card).matches() == []
