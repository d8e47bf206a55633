"""The playing scene: it takes keys and clicks, and tracks the panel or journey in progress."""

from collections.abc import Callable, Iterator
from functools import partial

from cruor.roguelike.dungeon import Dungeon
from cruor.roguelike.forecast.hazards import hazard_of_straying
from cruor.roguelike.forecast.warnings import prepare_warnings
from cruor.roguelike.run import RoguelikeRun
from cruor.rules.messages import Message
from cruor.rules.world import Cell, distance, heading
from cruor.runs.session import Session
from cruor.runs.settings.settings import Digits
from cruor.ui.canvas import Canvas
from cruor.ui.input import MOVE_KEYS, Gesture, Mouse, key_name
from cruor.ui.panels import Panel
from cruor.ui.roguelike.actions import ActionHandler, FollowUp
from cruor.ui.roguelike.animation import Animation
from cruor.ui.roguelike.character_sheet import effects_in_sight, hero_page
from cruor.ui.roguelike.death_screen import DeathScreen
from cruor.ui.roguelike.discoveries import Discoverer, note_discoveries, start_discovering
from cruor.ui.roguelike.draft import Draft
from cruor.ui.roguelike.encyclopedia import encyclopedia
from cruor.ui.roguelike.explore import travel
from cruor.ui.roguelike.held_keys import HeldKeys
from cruor.ui.roguelike.hints import Hints
from cruor.ui.roguelike.journey import Interruptions, Journey
from cruor.ui.roguelike.keys import ABILITIES, RUNS, STEPS, help_page
from cruor.ui.roguelike.layout import Remarks
from cruor.ui.roguelike.log import history_page
from cruor.ui.roguelike.look import Look
from cruor.ui.roguelike.refusals import way_out
from cruor.ui.roguelike.screen import Screen
from cruor.ui.roguelike.targeting import Cursor, Targeting
from cruor.ui.scene import Scene

_KEY_OF_STEP = {step: key for key, step in MOVE_KEYS.items()}
#: With Shift, a cursor moves this many cells at a time.
_LEAP = 5

PAGES: dict[str, Callable[["RoguelikeScene"], Panel]] = {
    "look": lambda scene: Look(scene.session),
    "effects": lambda scene: effects_in_sight(scene.session),
    "encyclopedia": lambda scene: encyclopedia(scene.session, scene.discoverer),
    "sheet": lambda scene: hero_page(scene.session.run.dungeon, scene.session.text),
    "history": lambda scene: history_page(scene.session.run.dungeon, scene.session.text),
    "help": lambda scene: help_page(
        scene.keymap,
        scene.session.text,
        scene.session.content.extensions,
        is_wizard=scene.session.run.dungeon.is_wizard,
    ),
}

#: How long a turn that the hero loses stays on the screen.
_LOST_TURN_SECONDS = 0.5
#: How many commands a journey performs for each frame: at normal animation speed, and at 0.
_STRIDE, _UNANIMATED_STRIDE = 3, 30
#: A frame's commands stop after this long, so that keys are still read.
_LONGEST_STRIDE_SECONDS = 0.05


def press_on(panel: Panel, key: str, action: str | None) -> Panel | None:
    """Send a key to a panel. The user's own movement and opening keys also work a cursor."""
    if isinstance(panel, Cursor | Look) and action in STEPS | RUNS:
        for _ in range(_LEAP if action in RUNS else 1):
            panel.press(_KEY_OF_STEP[(STEPS | RUNS)[action]])
        return panel
    if isinstance(panel, Cursor) and action in ("throw", "again"):
        return panel.press("enter")
    if isinstance(panel, Look) and action == "look":
        return panel.press("tab")
    return None if key == "escape" else panel.press(key)


def click_on(panel: Cursor | Look | Targeting, cell: Cell, dungeon: Dungeon) -> Panel | None:
    """A first click aims, so that the forecast can be read, and a second fires."""
    if isinstance(panel, Targeting):
        keys = (key for key, one in panel.choices.items() if dungeon.cell_of(one) == cell)
        return panel.press(next(keys, ""))
    if panel.cell == cell:
        return panel.press("enter")
    if isinstance(panel, Look):
        panel.move_to(cell)
    else:
        # From the hero outwards, so that it ends as near to a distant cell as its reach allows.
        panel.cell = dungeon.cell_of(dungeon.hero)
        for _ in range(distance(panel.cell, cell)):
            panel.press(_KEY_OF_STEP[heading(panel.cell, cell)])
    return panel


class RoguelikeScene(Scene[RoguelikeRun]):
    def __init__(self, session: Session[RoguelikeRun]) -> None:
        super().__init__(session)
        self._actions = ActionHandler(session)
        self._screen = Screen(session, self._actions.choices.targets)
        self._animation, self._held = Animation(), HeldKeys()
        # A session with no folders, such as a replay, shows no hints.
        folders, defer = session.folders, session.deferred.append
        self._hints = None if folders is None else Hints(folders.hints, defer)
        #: None until a loop draws the scene. From then on, forecasts and hints follow the frame.
        self._draft: Draft | None = None
        self._is_hint_due = False
        self._panel: Panel | None = None
        #: The movement key that opened the panel, for as long as it may be held down.
        self._opening_step: str | None = None
        self._journey: Journey | None = None
        self._actions.take_note()
        self.discoverer: Discoverer | None = start_discovering(session)
        note_discoveries(session, self.discoverer)
        self._offer_hint()

    def draw(self, canvas: Canvas) -> None:
        if not self._wants_hints:
            self._screen.remarks.hint = None
        self._screen.draw(canvas, self.keymap, self._panel, self._animation.frame)
        self._held.note_ready(self.clock())

    def drawings(self) -> Iterator[Callable[[Canvas], None]]:
        draft = self._draft = self._draft or Draft()
        draw = partial(draft.draw, self.draw)
        yield draw
        has_new_hint = self._is_hint_due and self._update_hint()
        while draft.revise() or has_new_hint:
            has_new_hint = False
            yield draw
        self._held.note_ready(self.clock())

    def press(self, key: str) -> None:
        self._held.note_key(key, self.clock())
        action, name = self.keymap.action(key), key_name(key, self.session.text)
        if self._interrupt():
            return
        is_still_held = self._held.is_repeat and key == self._opening_step
        if self._panel is not None and is_still_held:
            return
        self._opening_step = key if self._panel is None and action in STEPS else None
        if (
            isinstance(self._panel, Cursor)
            and action
            and self.keymap.key(action) == self._panel.key
        ):
            # Any key of the action that opened the cursor fires it.
            key = "enter"
        if isinstance(self._panel, Look) and action == "travel":
            plan = travel(self.session.run.dungeon, self._panel.cell)
            self._act(partial(self._actions.follow, plan))
        elif self._panel is not None:
            self._work_panel(partial(press_on, self._panel, key, action))
        elif self._held.is_held:
            self._follow(Message("remark.held", {"key": name}))
        elif remark := self._danger_of_repeating(action):
            self._follow(remark)
        elif action is not None:
            interruptions = Interruptions(self.session.run.dungeon)
            self._run_action(action)
            self._held.judge(interruptions)
        elif key != "escape" and not (key == "tab" and self.session.settings.digits is Digits.MOVE):
            self._follow(Message("remark.no_action", {"key": name}))

    def _danger_of_repeating(self, action: str | None) -> Message | None:
        """Why a movement key that may be held down doesn't act: she might stray into a hazard."""
        if action is None or action not in STEPS or not self._held.is_repeat:
            return None
        hazard = hazard_of_straying(self.session.run.dungeon, STEPS[action])
        return None if hazard is None else Message("stop.hazard_near", {"terrain": hazard.name})

    def release(self, key: str) -> None:
        self._held.note_release(key)

    def point(self, mouse: Mouse) -> None:
        panel, cell = self._panel, self._screen.cell_under(mouse)
        is_click = mouse.gesture in (Gesture.PRESS, Gesture.RIGHT_PRESS)
        if is_click and self._interrupt():
            return
        if mouse.gesture is Gesture.PRESS and cell and isinstance(panel, Cursor | Look | Targeting):
            self._work_panel(partial(click_on, panel, cell, self.session.run.dungeon))
        elif panel is not None:
            self._work_panel(partial(panel.point, mouse))
        elif mouse.gesture is Gesture.MOVE:
            self._screen.hover = mouse
        elif mouse.gesture is Gesture.RIGHT_PRESS and cell:
            self._panel = Look(self.session, cell)
        elif mouse.gesture is Gesture.PRESS and cell:
            self._act(partial(self._actions.click, cell))
        elif mouse.gesture is Gesture.PRESS and (action := self._screen.actions.at(mouse)):
            self._run_action(action)

    def ending(self) -> Scene[RoguelikeRun]:
        return DeathScreen(self)

    def pause(self) -> None:
        self._interrupt()

    def _interrupt(self) -> bool:
        """Skip any animation and stop any journey. Returns whether there was a journey."""
        self._animation.skip()
        self._screen.hover = None
        remarks, journey, self._journey = self._screen.remarks, self._journey, None
        if journey is None:
            self._screen.remarks = Remarks(hint=remarks.hint)
        else:
            remarks.remark = Message("stop.asked", {})
        return journey is not None

    def _run_action(self, action: str) -> None:
        own = self.session.content.extensions.commands
        if action in PAGES and action not in own:
            self._panel = PAGES[action](self)
        else:
            firing = action if action in (*ABILITIES, "again", *own) else "throw"
            self._act(partial(self._actions.give, action, self.keymap.key(firing)))

    def _work_panel(self, handle: Callable[[], Panel | None]) -> None:
        self._carry_out(lambda: self._actions.after_panel(handle()))

    def _carry_out(self, order: Callable[[], FollowUp]) -> None:
        """Follows an order and, if it sent a command that was refused, says what to do instead."""
        dungeon = self.session.run.dungeon
        commands = dungeon.ctx.log.command_number
        self._follow(order())
        if dungeon.ctx.log.command_number != commands and self._screen.remarks.remark is None:
            self._screen.remarks.remark = way_out(dungeon)

    def _act(self, order: Callable[[], FollowUp]) -> None:
        run = self.session.run
        if not run.dungeon.hero_can_act:
            # A key skips the lost turn's pause and still acts, so typing speed never changes the
            # run.
            self.session.send(("wait",))
        can_act = run.dungeon.hero_can_act and run.outcome is None
        self._carry_out(order if can_act else lambda: None)
        self._offer_hint()

    def _follow(self, result: FollowUp) -> None:
        self._panel = None
        if isinstance(result, Journey):
            self._screen.remarks.bright_from = self.session.run.dungeon.ctx.log.command_number + 1
            self._journey = result
            self._advance_journey(result, 1)
        elif isinstance(result, Message):
            self._screen.remarks.remark = result
        elif result is not None:
            self._panel = result
            self._animation.skip()
        else:
            self._after_command()

    def _advance_journey(self, journey: Journey, stride: int) -> None:
        began = self.clock()
        for _ in range(stride):
            if journey.end is None and self._animation.frame is None:
                journey.go_on()
                self._after_command()
            if self.clock() - began > _LONGEST_STRIDE_SECONDS:
                break
        if journey.end is not None:
            self._journey = None
            self._follow(journey.end)

    def _after_command(self) -> None:
        """Record discoveries and start the animation, after a command."""
        session = self.session
        self._actions.take_note()
        note_discoveries(session, self.discoverer)
        if session.settings.animation_speed and session.run.outcome is None:
            self._animation.play(session.run.dungeon)

    def _offer_hint(self) -> None:
        self._is_hint_due = True
        if self._draft is None:
            self._update_hint()

    def _update_hint(self) -> bool:
        """Returns whether it has changed. A hint may depend on a forecast."""
        self._is_hint_due, remarks = False, self._screen.remarks
        old = remarks.hint
        if self._hints is not None and self._wants_hints and self._journey is None:
            remarks.hint = self._hints.update(self.session.run.dungeon)
        return remarks.hint != old

    @property
    def _wants_hints(self) -> bool:
        return self.session.settings.hints and self.session.run.outcome is None

    @property
    def patience(self) -> float | None:
        if frame := self._animation.frame:
            return frame.seconds / (self.session.settings.animation_speed or 1)
        if self._journey is not None:
            return 0
        is_helpless = not self.session.run.dungeon.hero_can_act and self._panel is None
        return _LOST_TURN_SECONDS if is_helpless else None

    def prepare_for_key(self, has_input: Callable[[], bool]) -> None:
        """A death warning can take many trials, so they are run while the player thinks."""
        if self._panel is None:
            commands = self._actions.choices.targets.likely_commands()
            prepare_warnings(self.session.run.dungeon, commands, has_input)

    def idle(self) -> None:
        speed = self.session.settings.animation_speed
        if self._animation.frame is not None:
            self._animation.advance()
        elif self._journey is not None:
            self._advance_journey(
                self._journey, max(round(_STRIDE * speed), 1) if speed else _UNANIMATED_STRIDE
            )
            self._offer_hint()
        else:
            self.session.send(("wait",))
            self._after_command()
