"""How far a run has come, what its rate should be, and when it should stop."""

import math
from dataclasses import dataclass, field

from .settings import Settings

WARM_UP_STEPS = 30
# Epochs with no gain on dev.
PLATEAU = 2
PATIENCE = 5
# A loss that falls by a smaller share has not fallen. The figure is Kampili's.
LEAST_FALL = 1e-4


@dataclass
class Progress:
    epoch: int = 0
    """Those that are complete."""
    batch: int = 0
    """Within the epoch."""
    steps: int = 0
    examples: int = 0
    seconds: float = 0
    judged_at: int = 0
    """The step at which dev was last scored."""
    least_loss: float = math.inf
    best_precision: float = -1
    stale_epochs: int = 0
    plateaus: int = 0
    loss_sum: float = 0
    """Over the steps since dev was last scored."""
    losses: list[float] = field(default_factory=list)
    dev_losses: list[float] = field(default_factory=list)

    def share_spent(self, settings: Settings, batches_in_epoch: int) -> float:
        """Of whichever budget runs out first."""
        of_epochs = (self.epoch + self.batch / batches_in_epoch) / settings.epochs
        return max(of_epochs, self.seconds / (60 * settings.minutes) if settings.minutes else 0)

    def rate_factor(self, settings: Settings, share_spent: float) -> float:
        if settings.schedule == "steady":
            return 1
        if settings.schedule == "plateau":
            return 0.1**self.plateaus
        return min((self.steps + 1) / WARM_UP_STEPS, 1) * (1 - share_spent)

    def has_stalled(self, settings: Settings) -> bool:
        """A falling rate gains most at its end, so only the other schedules stop early."""
        return settings.schedule != "falling" and self.stale_epochs >= PATIENCE

    def ending(self, settings: Settings) -> str:
        """Why a finished run stopped."""
        if self.has_stalled(settings):
            return "early"
        return "minutes" if settings.minutes and self.seconds >= 60 * settings.minutes else "epochs"

    def judge(self, loss: float, precision: float) -> bool:
        """Notes the figures on dev, and says whether these weights are the best so far."""
        has_fallen = loss < self.least_loss * (1 - LEAST_FALL)
        is_best = precision > self.best_precision or (precision == self.best_precision and has_fallen)
        # At a low rate the loss falls for epochs before the ranking moves.
        self.stale_epochs = 0 if is_best or has_fallen else self.stale_epochs + 1
        if self.stale_epochs > 0 and self.stale_epochs % PLATEAU == 0:
            self.plateaus += 1
        self.least_loss = loss if has_fallen else self.least_loss
        self.best_precision = max(precision, self.best_precision)
        # An epoch that a cap cut short, and a later run finished, has one point.
        earlier = self.epoch + (self.batch > 0) - 1
        self.losses[earlier:] = [self.loss_sum / (self.steps - self.judged_at)]
        self.dev_losses[earlier:] = [loss]
        self.loss_sum = 0
        self.judged_at = self.steps
        return is_best
