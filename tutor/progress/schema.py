"""The store's tables. Any change here needs a new `FORMAT_VERSION` and an upgrade from the last."""

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"TUTR")  # tells our file from another program's database

# Times are microseconds since 1970, UTC. `number` is local to one store; `id` travels with a record.
SCHEMA = (
    """CREATE TABLE profiles (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        first_language TEXT,
        language TEXT NOT NULL,
        pin_hash TEXT
    )""",
    """CREATE TABLE attempts (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        made_at INTEGER NOT NULL,
        text TEXT NOT NULL,
        language TEXT NOT NULL,
        status TEXT NOT NULL,
        overall REAL,
        grade TEXT,
        seconds REAL NOT NULL,
        lesson_id TEXT,
        lesson_title TEXT,
        assignment_id TEXT
    )""",
    "CREATE INDEX attempts_by_time ON attempts (profile, made_at)",
    "CREATE INDEX attempts_by_text ON attempts (profile, text, made_at)",
    # Apart from the summaries, so that listing attempts never pages through audio.
    """CREATE TABLE takes (
        attempt INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
        assessment TEXT NOT NULL,
        flac BLOB NOT NULL
    )""",
    # Derived from each assessment and its review, and ordered so that a sound's latest rows are adjacent.
    """CREATE TABLE sounds (
        profile INTEGER NOT NULL,
        language TEXT NOT NULL,
        phone TEXT NOT NULL,
        made_at INTEGER NOT NULL,
        attempt INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
        good INTEGER NOT NULL,
        accented INTEGER NOT NULL,
        wrong INTEGER NOT NULL,
        heard TEXT,
        PRIMARY KEY (profile, language, phone, made_at, attempt)
    ) WITHOUT ROWID""",
    "CREATE INDEX sounds_by_attempt ON sounds (attempt)",
    """CREATE TABLE reviews (
        attempt INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
        written_at INTEGER NOT NULL,
        comment TEXT NOT NULL,
        overrules TEXT NOT NULL
    )""",
    # No reference to `attempts`: deleting a poor attempt must not buy another.
    """CREATE TABLE spent_attempts (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        assignment_id TEXT NOT NULL,
        lesson_id TEXT NOT NULL,
        text TEXT NOT NULL,
        attempt_id TEXT NOT NULL,
        PRIMARY KEY (profile, assignment_id, lesson_id, text, attempt_id)
    ) WITHOUT ROWID""",
)
