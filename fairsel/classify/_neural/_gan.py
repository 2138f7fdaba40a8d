"""A generator of labelled rows, trained against two discriminators."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from optax.losses import softmax_cross_entropy, softmax_cross_entropy_with_integer_labels

from fairsel.classify._neural._layers import BATCH, Network, adam, descend, forward, network, run

_NOISE = 32
_WIDTH = 128
_SMOOTHING = 0.1  # weight of the gradient penalty on real rows (Mescheder et al. 2018)
_TEMPERATURE = 1.0


def train_generator(
    rows: np.ndarray,
    groups: np.ndarray,
    blocks: tuple[int, ...],
    rng: np.random.Generator,
    *,
    alpha: float,
    steps: int,
    rate: float,
) -> Network:
    """`rows` hold numeric columns, then one-hot blocks whose widths are `blocks`."""
    width, k = rows.shape[1], int(groups.max()) + 1
    generator = network(rng, _NOISE + k, _WIDTH, _WIDTH, width)
    judges = network(rng, width + k, _WIDTH, _WIDTH // 2, 1), network(rng, width, _WIDTH // 4, k)
    data = rows.astype("f4"), groups.astype("i4")
    knobs = np.array([alpha, rate], "f4")
    seed = rng.integers(2**32, dtype="u4")
    return run(_train, generator, judges, data, knobs, seed, blocks=blocks, steps=steps)


def generate(
    generator: Network, groups: np.ndarray, blocks: tuple[int, ...], rng: np.random.Generator
) -> np.ndarray:
    """One row for each entry of `groups`."""
    seed = rng.integers(2**32, dtype="u4")
    return run(_generate, generator, groups.astype("i4"), seed, blocks=blocks).round(6)


@partial(jax.jit, static_argnames="blocks")
def _generate(
    generator: Network, groups: jax.Array, seed: jax.Array, *, blocks: tuple[int, ...]
) -> jax.Array:
    return _draw(generator, groups, jax.random.key(seed), blocks)


def _draw(
    generator: Network, groups: jax.Array, key: jax.Array, blocks: tuple[int, ...]
) -> jax.Array:
    """Categories are drawn exactly, and get the gradient of their probabilities."""
    k, width = len(generator[0][0]) - _NOISE, len(generator[-1][1])
    uniform = jax.random.uniform(key, (len(groups), _NOISE + len(blocks)))
    noise = (uniform[:, :_NOISE] - 0.5) * 12**0.5
    out = forward(generator, jnp.hstack([noise, jax.nn.one_hot(groups, k)]))
    numeric, *logits = jnp.split(out, np.cumsum([width - sum(blocks), *blocks[:-1]]), axis=1)
    parts = [numeric]
    for j, logit in enumerate(logits):
        soft = jax.nn.softmax(logit)
        chosen = (soft.cumsum(axis=1)[:, :-1] < uniform[:, _NOISE + j, None]).sum(axis=1)
        parts.append(jax.nn.one_hot(chosen, blocks[j]) + (soft - jax.lax.stop_gradient(soft)))
    return jnp.hstack(parts)


@partial(jax.jit, static_argnames=("blocks", "steps"))
def _train(
    generator: Network,
    judges: tuple[Network, Network],
    data: tuple[jax.Array, jax.Array],
    knobs: jax.Array,
    seed: jax.Array,
    *,
    blocks: tuple[int, ...],
    steps: int,
) -> Network:
    alpha, rate = knobs
    optimiser = adam(rate, steps, b1=0.5, b2=0.99)
    n, k = len(data[0]), len(judges[1][-1][1])
    shares = jnp.bincount(data[1], length=k) / n

    def step(index: jax.Array, players: tuple) -> tuple:
        keys = jax.random.split(jax.random.fold_in(jax.random.key(seed), index))
        batch = jax.random.randint(keys[0], (BATCH,), 0, n)
        real, groups = (column[batch] for column in data)
        maker, judging = players
        fake, backward = jax.vjp(lambda g: _draw(g, groups, keys[1], blocks), maker[0])

        def realness(judge: Network, rows: jax.Array) -> jax.Array:
            return forward(judge, jnp.hstack([rows, jax.nn.one_hot(groups, k)]))[:, 0]

        def judges_loss(judges: tuple[Network, Network]) -> jax.Array:
            verdict, slope = jax.vjp(partial(realness, judges[0]), real)
            roughness = (slope(jnp.ones(BATCH, "f4"))[0] ** 2).sum(axis=1)
            errors = jax.nn.softplus(-verdict) + jax.nn.softplus(realness(judges[0], fake))
            missed = softmax_cross_entropy_with_integer_labels(forward(judges[1], fake), groups)
            return (errors + _SMOOTHING * roughness + missed).mean()

        def generator_loss(fake: jax.Array) -> jax.Array:
            caught = jax.nn.softplus(-realness(judging[0][0], fake))
            # Least when the second judge can do no better than guess by the groups' sizes.
            revealed = softmax_cross_entropy(forward(judging[0][1], fake), shares)
            return (caught + alpha * revealed).mean()

        judging = descend(optimiser, jax.grad(judges_loss)(judging[0]), judging)
        return descend(optimiser, backward(jax.grad(generator_loss)(fake))[0], maker), judging

    players = (generator, optimiser.init(generator)), (judges, optimiser.init(judges))
    return jax.lax.fori_loop(0, steps, step, players)[0][0]
