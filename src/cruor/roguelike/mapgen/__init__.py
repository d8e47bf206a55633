"""Map generation.

- `rooms` digs the rooms, corridors and doors.
- `set_pieces` adds hand-drawn rooms and patches of terrain.
- `populate` runs both, then adds stairs, monsters, items and quests. Start at `FloorBuilder`.
"""
