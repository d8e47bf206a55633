"""The message log: what the hero has seen happen."""

from dataclasses import dataclass

from cruor.rules.messages import Message


@dataclass(frozen=True, slots=True)
class LogEntry:
    #: Which of the player's commands it followed.
    beat: int
    message: Message
    is_about_hero: bool = False
