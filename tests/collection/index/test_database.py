import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from indexing import indexed, stems, update, write_photos
from readers import FIXTURES

from scenelens import Index, InputError
from scenelens.collection.index.database import writing


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


@pytest.fixture
def earlier(tmp_path):
    return shutil.copy(FIXTURES / "index-1.db", tmp_path)


def test_an_index_of_format_1_is_searched_and_exported(earlier):
    index = Index(earlier)
    assert stems(index.scenes()) == ["cat", "film", "film", "film"]
    hit = index.search("a man on horseback", graphs_only=True)[0]
    assert (hit.why, hit.matches[0].object.box) == (
        "person riding horse, 0:01\N{EN DASH}0:02",
        (8, 4, 24, 40),
    )
    assert stems(index.search("* on couch")) == ["cat"]


def journal_mode(path):
    """By the header, where 2 is WAL."""
    return {1: "rollback", 2: "wal"}[Path(path).read_bytes()[18]]


def test_a_search_that_outlasts_a_run_takes_the_index_out_of_wal_mode(tmp_path):
    index = indexed(tmp_path, "cat")
    with writing(index.path):
        next(scenes := index.scenes())
        assert (len(index), journal_mode(index.path)) == (1, "wal")
    assert journal_mode(index.path) == "wal"
    scenes.close()
    assert journal_mode(index.path) == "rollback"


def test_an_index_in_wal_mode_opens_where_no_log_can_be_made(tmp_path, monkeypatch):
    path = indexed(tmp_path, "cat").path
    run_sql(path, "PRAGMA journal_mode = WAL")
    # Permissions do not stop root, but a link to nowhere does.
    Path(f"{path}-wal").symlink_to(tmp_path / "no/such")
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert stems(Index(path).search("cat")) == ["cat"]
    assert journal_mode(path) == "wal"


def test_a_newer_format_is_neither_read_nor_written(earlier):
    run_sql(earlier, "PRAGMA user_version = 3")
    for attempt in (lambda: Index(earlier), lambda: update(earlier, [])):
        with pytest.raises(InputError, match=r"format 3, .* up to 2\. Upgrade"):
            attempt()


@pytest.mark.parametrize("content", [b"x", b"my notes\n" * 100, "another program's database"])
def test_another_file_is_refused_and_left_as_it_is(tmp_path, content):
    path = tmp_path / "mine.db"
    if isinstance(content, bytes):
        path.write_bytes(content)
    else:
        run_sql(path, "CREATE TABLE files (name)")
    before = path.read_bytes()
    for attempt in (lambda: Index(path), lambda: update(path, [])):
        with pytest.raises(InputError, match="not a Scenelens index"):
            attempt()
    assert path.read_bytes() == before


def test_migrating_format_1_changes_no_hit(earlier):
    def everything():
        index, queries = Index(earlier), ("a man on horseback", "* on couch")
        return list(index.scenes()), [index.search(each, graphs_only=True) for each in queries]

    before = everything()
    with writing(Path(earlier)) as database:
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        assert database.execute("PRAGMA user_version").fetchone() == (2,)
    assert everything() == before


def test_a_search_makes_no_file(tmp_path):
    with pytest.raises(InputError, match="There is no index"):
        Index(tmp_path / "typo.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE frames SET scene = x'00'",
        "UPDATE frames SET boxes = x''",
        "UPDATE guesses SET entries = x'00'",
        "UPDATE origin SET description = '{}'",
        "UPDATE facts SET subject_row = subject_row + 9",
        "DROP TABLE guesses",
    ],
)
def test_damage_is_named(earlier, damage):
    run_sql(earlier, damage)
    with pytest.raises(InputError, match="is damaged"):
        [Index(earlier).search(each, graphs_only=True) for each in ("cat on couch", "cat on *")]


@pytest.mark.parametrize(
    ("name", "change", "query"),
    [
        ("frames_by_content", "UPDATE frames SET content = 1 WHERE time > 0", "horse"),
        ("facts_by_name", "DELETE FROM facts WHERE predicate > -1", "cat on *"),
    ],
)
def test_a_table_that_disagrees_with_its_index_is_named(earlier, name, change, query):
    """The rows change while SQLite is told that the table's index holds none of them."""
    for statement, after in (("sql || ' WHERE 0'", change), ("replace(sql, ' WHERE 0', '')", "")):
        with closing(sqlite3.connect(earlier)) as database:
            database.executescript(
                "PRAGMA writable_schema = ON;"
                f"UPDATE sqlite_master SET sql = {statement} WHERE name = '{name}'"
            )
        run_sql(earlier, after)
    with pytest.raises(InputError, match="is damaged"):
        Index(earlier).search(query, graphs_only=True)


def test_a_damaged_schema_is_named(earlier):
    Path(earlier).write_bytes(
        Path(earlier).read_bytes().replace(b"CREATE INDEX", b"CREATE \xffNDEX")
    )
    with pytest.raises(InputError, match="is damaged"):
        Index(earlier)


def test_an_index_that_was_cut_short_is_named(tmp_path):
    path = indexed(tmp_path).path
    path.write_bytes(path.read_bytes()[:20_000])
    with pytest.raises(InputError, match="is damaged"):
        Index(path)


def test_a_reader_sees_later_runs_and_a_file_that_takes_the_place_of_its_own(tmp_path):
    index = indexed(tmp_path, "cat")
    update(index.path, write_photos(tmp_path / "more", "dog"))
    assert (len(index), stems(index.search("dog"))) == (2, ["dog"])
    shutil.copy(FIXTURES / "index-1.db", index.path)
    assert stems(index.search("horse", graphs_only=True)) == ["film"]
