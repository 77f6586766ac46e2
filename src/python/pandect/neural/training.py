"""The training loop. It saves its state as it goes, and takes up a saved one."""

import time
from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from .._messages import Error, option
from .averaging import Average
from .console import report
from .corpus import Corpus, Example, first_windows, in_batches, plan_epoch
from .learner import Learner, Network
from .progress import Progress
from .settings import Settings

SECONDS_BETWEEN_SAVES = 120
MOST_DEV_DOCUMENTS = 1000


def _save_whole(content: object, path: Path) -> None:
    partial = path.with_suffix(".partial")
    torch.save(content, partial)
    partial.replace(path)


@dataclass(frozen=True)
class Store:
    """Where a run is kept, and what to do with one that is there already."""

    folder: Path
    identity: dict[str, object]
    restart: bool = False
    restart_if_changed: bool = False

    def check(self, kept: dict[str, object]) -> None:
        """Refuses a run that is kept under another identity."""
        if changed := [name for name, value in self.identity.items() if kept.get(name) != value]:
            flags = ", ".join(option(name) + (" or vocabulary" if name == "data" else "") for name in changed)
            raise Error(f"{self.folder}: holds a run with another {flags}; add {option('restart')} to replace it")

    def make_way(self) -> None:
        """For a run that will go on elsewhere, where nobody can ask for a restart."""
        state_file = self.folder / "state.pt"
        if self.restart:
            state_file.unlink(missing_ok=True)
        elif state_file.exists():
            self.check(torch.load(state_file, "cpu")["identity"])


def identity_of(settings: Settings, corpus: Corpus) -> dict[str, object]:
    return {**settings.identity(), "data": corpus.fingerprint()}


def train(network: Network, corpus: Corpus, settings: Settings, store: Store) -> list[Progress]:
    """Trains each stage in turn, on an equal share of the minutes, and leaves the weights that did best on dev."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    report(f"training on {'CUDA' if device.type == 'cuda' else 'the CPU'}")
    stages = network.to(device).stages()
    own = settings.shared_among(len(stages))
    finished: list[Progress] = []
    for stage in stages:
        if len(stages) > 1:
            report(f"level {len(finished) + 1} of {len(stages)}")
        finished.append(Run(stage, corpus, own, store, len(finished)).finish())
        # A stage starts from those before it, so it starts again if they have trained on.
        store = Store(
            store.folder, {**store.identity, f"stage {len(finished)}": finished[-1].steps}, store.restart, True
        )
    network.cpu().eval()
    return finished


class Run:
    def __init__(self, network: Learner, corpus: Corpus, settings: Settings, store: Store, stage: int) -> None:
        self.corpus = corpus
        self.settings = settings
        suffix = f"-{stage + 1}" if stage else ""
        self.state_file = store.folder / f"state{suffix}.pt"
        self.best_file = store.folder / f"best{suffix}.pt"
        self.store = store
        self.network = network
        self.device = next(network.parameters()).device
        self.average = Average()
        self.optimiser = torch.optim.Adam(self.network.parameter_groups(settings), fused=True)
        self.full_rates = [group["lr"] for group in self.optimiser.param_groups]
        self.progress = Progress()
        if store.restart or not self.state_file.exists() or not self._resume():
            self.state_file.unlink(missing_ok=True)
            self.network.start(corpus, settings)

    def finish(self) -> Progress:
        """Trains until a budget is spent or dev stalls."""
        while not self.progress.has_stalled(self.settings) and self._train_epoch():
            if 0 < self.settings.average_from <= self.progress.epoch:
                self.average.add(self.network)
            self._judge()
        if self.progress.judged_at < self.progress.steps:
            self._judge()
        self.network.load_state_dict(torch.load(self.best_file, self.device))
        self.network.eval()
        return self.progress

    def _train_epoch(self) -> bool:
        """Says whether it reached the epoch's end."""
        progress = self.progress
        batches = plan_epoch(self.corpus, self.settings, progress.epoch)
        self.network.train()
        losses = []
        saved_at = progress.seconds
        for examples in batches[progress.batch :]:
            spent = progress.share_spent(self.settings, len(batches))
            if spent >= 1:
                return False
            started = time.monotonic()
            for group, rate in zip(self.optimiser.param_groups, self.full_rates, strict=True):
                group["lr"] = rate * progress.rate_factor(self.settings, spent)
            loss = self.network.loss(self.corpus.batch(examples, self.device))
            if not loss.isfinite():
                raise Error(f"the loss is no longer a number; lower {option('rate')}, and add {option('restart')}")
            self.optimiser.zero_grad()
            torch.autograd.backward(loss)
            if self.network.longest_gradient is not None:
                torch.nn.utils.clip_grad_norm_(self.network.parameters(), self.network.longest_gradient)
            self.optimiser.step()
            losses.append(loss.item())
            progress.loss_sum += loss.item()
            progress.batch += 1
            progress.steps += 1
            progress.examples += len(examples)
            progress.seconds += time.monotonic() - started
            if progress.seconds - saved_at >= SECONDS_BETWEEN_SAVES:
                self._save()
                report(f"{spent:.0%} of the budget, {self._seen()}: loss {sum(losses) / len(losses):.3f}")
                saved_at, losses = progress.seconds, []
        progress.epoch += 1
        progress.batch = 0
        return True

    def _seen(self) -> str:
        return f"{self.progress.examples} {self.settings.unit}"

    def _judge(self) -> None:
        with self.average.lent_to(self.network):
            loss, precision = self._score_dev()
            if self.progress.judge(loss, precision):
                _save_whole(self.network.state_dict(), self.best_file)
        self._save()
        report(f"after {self._seen()}: dev loss {loss:.3f}, R-precision {100 * precision:.1f}")

    @torch.no_grad()
    def _score_dev(self) -> tuple[float, float]:
        """A quick look at first windows. The figures that are reported come from the core, on the packed model."""
        self.network.eval()
        examples = first_windows(self.corpus.dev, MOST_DEV_DOCUMENTS, self.settings.by_sentence)
        loss = precision = 0.0
        for some in in_batches(sorted(examples, key=Example.size), 16):
            batch = self.corpus.batch(some, self.device)
            logits, gold = self.network.logits(batch), self.network.gold(batch)
            loss += self.network.cost(logits, gold).item() * len(some)
            for hits in gold.gather(1, logits.argsort(descending=True)):
                precision += hits[: max(int(hits.sum()), 1)].mean().item()
        return loss / len(examples), precision / len(examples)

    def _save(self) -> None:
        state = {
            "identity": self.store.identity,
            "progress": asdict(self.progress),
            "network": self.network.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "average": vars(self.average),
            "chance": torch.get_rng_state(),
        }
        _save_whole(state, self.state_file)

    def _resume(self) -> bool:
        state = torch.load(self.state_file, "cpu")
        try:
            self.store.check(state["identity"])
        except Error:
            if self.store.restart_if_changed:
                return False
            raise
        self.network.load_state_dict(state["network"])
        self.optimiser.load_state_dict(state["optimiser"])
        torch.set_rng_state(state["chance"])
        self.progress = Progress(**state["progress"])
        self.average = Average(**state.get("average", {}))
        report(f"resuming after {self._seen()} and {self.progress.seconds / 60:.1f} minutes")
        return True
