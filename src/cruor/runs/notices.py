"""What the engine has to tell the player, outside any game's log."""

from dataclasses import dataclass

from cruor.content.yaml.errors import Fault
from cruor.rules.messages import Argument, Message


@dataclass(frozen=True, slots=True)
class Notice:
    message: Message
    faults: tuple[Fault, ...] = ()
    is_good_news: bool = False


class Notices(list[Notice]):
    """The notices that the player hasn't read yet."""

    def warn(self, key: str, *faults: Fault, **args: Argument) -> None:
        notice = Notice(Message(key, args), faults)
        if notice not in self:
            self.append(notice)

    def announce(self, key: str, **args: Argument) -> None:
        self.append(Notice(Message(key, args), is_good_news=True))

    def withdraw(self, prefix: str) -> None:
        self[:] = [notice for notice in self if not notice.message.key.startswith(prefix)]


def reason_for(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
