import os

from host.jobs.disk_cache import DiskCache
from players.cache import cached
from tests.host.test_host import open_host


def test_it_forgets_what_was_used_longest_ago(tmp_path):
    cache, values = DiskCache(tmp_path / "cache", 3500), {key: os.urandom(1000) for key in "abcd"}
    for age, key in enumerate("abc"):
        cache.put(key, values[key])
        os.utime(cache.folder / key, (age, age))
    assert cache.get("a") == values["a"]
    cache.put("d", values["d"])
    assert {key: cache.get(key) for key in values} == values | {"b": None}


def test_a_damaged_file_or_a_folder_that_cannot_be_written_is_only_a_miss(tmp_path):
    cache = DiskCache(tmp_path)
    cache.put("a", os.urandom(1000))
    (tmp_path / "a").write_bytes((tmp_path / "a").read_bytes()[:500])
    assert cache.get("a") is None
    blocked = DiskCache(tmp_path / "a")
    blocked.put("b", b"solution")
    assert blocked.get("b") is None


async def test_the_hosts_workers_keep_things_beside_the_database(tmp_path):
    host = await open_host(tmp_path / "db")
    try:
        assert await host.worker.run(cached, "key", b"solved".upper) == b"SOLVED"
        assert await host.worker.run(cached, "key", b"again".upper) == b"SOLVED"
    finally:
        await host.close()
    assert DiskCache(tmp_path / "cache-of-db").get("key") == b"SOLVED"
