from argparse import Namespace
from importlib.util import find_spec

from euchresite import StartError
from table.bots import LEVELS
from table.bots.repertoires import REPERTOIRES
from table.engine import Rules
from table.training.arena import Figure, play_pair


def arena(args: Namespace) -> None:
    a, b, partner = LEVELS[args.a], LEVELS[args.b], LEVELS.get(args.partner)
    rules = Rules.named(args.house_rules)
    if rules.conflict:
        raise StartError(rules.conflict)
    mean, margin = Figure.of(
        play_pair(a, b, partner, f"{args.seed}/{n}", rules, args.games) for n in range(args.pairs)
    )
    if args.games:
        verdict = f"wins {100 * mean:.1f}% ± {100 * margin:.1f} of games to {args.games}"
    else:
        verdict = f"nets {mean:+.3f} ± {margin:.3f} points a hand"
    print(f"{args.a} {verdict} against {args.b} (95%, {args.pairs} pairs)")


def train(args: Namespace) -> None:
    if missing := [name for name in ("jax", "optax", "tqdm") if not find_spec(name)]:
        raise StartError(f"Training needs {missing[0]}: install euchre with its 'train' extra.")
    if not args.weights.parent.is_dir():
        raise StartError(f"There is no folder {args.weights.parent} to write the weights in.")
    if args.start and not args.start.is_file():
        raise StartError(f"There is no weights file {args.start} to start from.")
    from table.training import trainer

    settings = {name: vars(args)[name] for name in ("seed", "rounds", "start")}
    plan = trainer.Plan(**{name: value for name, value in settings.items() if value is not None})
    try:
        trainer.train(
            plan, args.weights, [one for one in REPERTOIRES if args.only in (None, one.name)]
        )
    except (trainer.CheckpointError, OSError) as error:
        raise StartError(str(error)) from None
    print(f"Wrote {args.weights}")
