"""Batteries as linear programs, solved by HiGHS through SciPy. They share nothing with
the extension but the names of the options."""

import itertools

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

INFEASIBLE = 2
IN, OUT = 1, -1


def least_cost(cost, **constraints):
    result = linprog(cost, **constraints, method="highs")
    if result.status == INFEASIBLE:
        return None
    if not result.success:
        raise RuntimeError(f"HiGHS: {result.message}")
    return result.fun


def best_total(
    price,
    *,
    capacity,
    power,
    minutes,
    ask=None,
    discharge_power=None,
    efficiency=1,
    initial=0,
    final=None,
    fee=0,
    commission=0,
    max_cycles=None,
):
    """The most that the battery earns, or None if `final` is out of reach.

    `price` and `ask` are in time order, with None or NaN for a missing quote. `minutes`
    is one number, or one for each row.
    """
    price = np.asarray(price, dtype=float)
    ask = price if ask is None else np.asarray(ask, dtype=float)
    discharge_power = power if discharge_power is None else discharge_power
    rows = len(price)
    hours = np.broadcast_to(minutes, rows) / 60

    # The variables: each row's energy bought, then sold, then the level after it.
    paid = ask + commission * abs(ask)
    received = price - commission * abs(price) - fee
    cost = np.nan_to_num(np.concatenate([paid, -received, np.zeros(rows)]))

    lower = np.zeros(3 * rows)
    upper = np.concatenate(
        [
            np.where(np.isnan(ask), 0, power * hours),
            np.where(np.isnan(price), 0, discharge_power * hours),
            np.full(rows, capacity),
        ]
    )
    lower[-1] = upper[-1] = initial if final is None else final

    each = sparse.eye(rows)
    time_used = sparse.hstack([each / power, each / discharge_power, 0 * each])
    balance = sparse.hstack([-efficiency * each, each, each - sparse.eye(rows, k=-1)])
    carried_in = np.zeros(rows)
    carried_in[0] = initial

    limited, limits = time_used, hours
    if max_cycles is not None:
        limited = sparse.vstack([time_used, np.repeat([[0, 1, 0]], rows, axis=1)])
        limits = np.append(hours, max_cycles * capacity)

    least = least_cost(
        cost,
        A_ub=limited,
        b_ub=limits,
        A_eq=balance,
        b_eq=carried_in,
        bounds=np.column_stack([lower, upper]),
    )
    return None if least is None else -least


class Program:
    """A linear program whose variables and constraints come in blocks, with one for
    each row of the series. A sum is a dict from blocks to weights or matrices."""

    def __init__(self, rows):
        self.rows = rows
        self.costs, self.bounds, self.at_most, self.equal = [], [], [], []

    def each(self, values):
        return np.broadcast_to(values, self.rows).astype(float)

    def variable(self, cost=0, least=0, most=np.inf):
        self.costs.append(self.each(cost))
        self.bounds.append(np.column_stack([self.each(least), self.each(most)]))
        return len(self.costs) - 1

    def matrix(self, terms):
        blocks = {
            block: weight
            if sparse.issparse(weight)
            else sparse.diags(self.each(weight))
            for block, weight in terms.items()
        }
        unused = sparse.coo_matrix(next(iter(blocks.values())).shape)
        return sparse.hstack([blocks.get(i, unused) for i in range(len(self.costs))])

    def stack(self, constraints):
        matrices = [self.matrix(terms) for terms, _ in constraints]
        bounds = [
            np.broadcast_to(bound, matrix.shape[0])
            for matrix, (_, bound) in zip(matrices, constraints)
        ]
        return sparse.vstack(matrices), np.concatenate(bounds)

    def add_level(self, stored, capacity, initial, final):
        least, most = self.each(0), self.each(capacity)
        least[-1] = most[-1] = final
        level = self.variable(0, least, most)
        fall = sparse.eye(self.rows, k=-1) - sparse.eye(self.rows)
        self.equal.append(({**stored, level: fall}, -initial * np.eye(1, self.rows)[0]))

    def solve(self):
        A_ub, b_ub = self.stack(self.at_most)
        A_eq, b_eq = self.stack(self.equal)
        return least_cost(
            np.concatenate(self.costs),
            A_ub=A_ub,
            b_ub=b_ub,
            A_eq=A_eq,
            b_eq=b_eq,
            bounds=np.vstack(self.bounds),
        )


def best_saving(
    price,
    *,
    capacity,
    power,
    minutes,
    ask=None,
    load=0,
    solar=0,
    discharge_power=None,
    efficiency=1,
    initial=0,
    final=None,
    fee=0,
    commission=0,
    import_limit=np.inf,
    export_limit=np.inf,
    charge_from="grid",
    discharge_to="grid",
    max_cycles=None,
    standby=0,
):
    """What the battery saves a site, or None if `final` is out of reach.

    There are four kinds of moment: the battery draws or delivers, while the site
    imports or exports. Each has variables for its share of a row, the battery's energy
    and the grid's, and its limits shrink with that share.
    """
    price = np.asarray(price, dtype=float)
    ask = price if ask is None else np.asarray(ask, dtype=float)
    rows = len(price)
    hours = np.broadcast_to(minutes, rows) / 60
    # A row with no quote is skipped.
    skipped = np.isnan(price) & np.isnan(ask)
    load, solar = np.where(skipped, 0, load), np.where(skipped, 0, solar)
    used = load.clip(min=0) - solar.clip(max=0)
    made = solar.clip(min=0) - load.clip(max=0)
    quotes = {IN: ask, OUT: price}
    powers = {IN: power, OUT: power if discharge_power is None else discharge_power}
    barred = {(IN, IN): charge_from == "solar", (OUT, OUT): discharge_to == "load"}

    def add_moments(program, to_battery, from_grid, most_power, used):
        grid_limits = {
            IN: np.maximum(import_limit * hours, used - made),
            OUT: export_limit * hours,
        }
        quote = quotes[from_grid]
        share = program.variable()
        battery = program.variable(fee if to_battery == OUT else 0)
        grid = program.variable(
            np.nan_to_num(from_grid * quote + commission * abs(quote)),
            most=np.where(np.isnan(quote), 0, np.inf),
        )
        program.at_most.append(({battery: 1, share: -most_power * hours}, 0))
        if np.isfinite(grid_limits[from_grid]).all():
            program.at_most.append(({grid: 1, share: -grid_limits[from_grid]}, 0))
        # The solar that is used is from none to all.
        program.at_most += [
            ({share: -used, battery: -to_battery, grid: from_grid}, 0),
            ({share: used - made, battery: to_battery, grid: -from_grid}, 0),
        ]
        return share, battery

    idle = Program(rows)
    idle_shares = [add_moments(idle, IN, way, 0, used)[0] for way in (IN, OUT)]
    idle.equal.append((dict.fromkeys(idle_shares, 1), 1))

    site = Program(rows)
    with_standby = used + np.where(skipped, 0, standby * hours)
    shares, stored, delivered = {}, {}, {}
    for kind in itertools.product((IN, OUT), repeat=2):
        if barred.get(kind):
            continue
        share, battery = add_moments(site, *kind, powers[kind[0]], with_standby)
        shares[share] = 1
        stored[battery] = efficiency if kind[0] == IN else -1
        if kind[0] == OUT:
            delivered[battery] = sparse.coo_matrix(np.ones((1, rows)))
    site.equal.append((shares, 1))
    site.add_level(stored, capacity, initial, initial if final is None else final)
    if max_cycles is not None:
        site.at_most.append((delivered, max_cycles * capacity))
    bill = site.solve()
    return None if bill is None else idle.solve() - bill


def inverter_saving(
    price,
    *,
    capacity,
    power,
    minutes,
    ask=None,
    load=0,
    solar=0,
    discharge_power=None,
    efficiency=1,
    initial=0,
    fee=0,
    commission=0,
    import_limit=np.inf,
    export_limit=np.inf,
    standby=0,
):
    """What a plain inverter saves. Its draw is simulated, and is steady through a row.
    HiGHS then chooses how much solar the site uses."""
    columns = price, price if ask is None else ask, minutes, load, solar
    columns = np.array(np.broadcast_arrays(*columns), dtype=float)
    price, ask, minutes, load, solar = columns[:, ~np.isnan(columns[0])]
    hours = minutes / 60
    used = load.clip(min=0) - solar.clip(max=0)
    made = solar.clip(min=0) - load.clip(max=0)
    with_standby = used + standby * hours

    level, draws = initial, []
    for surplus, length in zip(made - with_standby, hours):
        if surplus > 0:
            draws.append(min(surplus, power * length, (capacity - level) / efficiency))
            level += efficiency * draws[-1]
        else:
            draws.append(-min(-surplus, (discharge_power or power) * length, level))
            level += draws[-1]
    draws = np.array(draws)

    def bill(used, draw):
        site, shares = Program(len(price)), {}
        for way, quote, limit in (
            (IN, ask, np.maximum(import_limit * hours, used - made)),
            (OUT, price, export_limit * hours),
        ):
            share = site.variable()
            grid = site.variable(way * quote + commission * abs(quote))
            shares[share] = 1
            if np.isfinite(limit).all():
                site.at_most.append(({grid: 1, share: -limit}, 0))
            site.at_most += [
                ({share: -used - draw, grid: way}, 0),
                ({share: used + draw - made, grid: -way}, 0),
            ]
        site.equal.append((shares, 1))
        return site.solve()

    return bill(used, 0) - bill(with_standby, draws) + fee * draws.clip(max=0).sum()


def household_saving(price, *, ask, load, solar, capacity, power, minutes, efficiency):
    """best_saving by a far smaller program, for the usual tariff: every ask is above 0
    and no lower than its price, so that mixing moments within a row never pays."""
    price = np.maximum(price, 0)  # solar is thrown away below that
    assert (ask > 0).all() and (ask >= price).all()
    house, net_load = Program(len(price)), load - solar
    # All that crosses the meter counts at the price, and an import pays the rest.
    drawn = house.variable(price, most=power * minutes / 60)
    delivered = house.variable(-price, most=power * minutes / 60)
    imported = house.variable(ask - price)
    house.at_most.append(({drawn: 1, delivered: -1, imported: -1}, -net_load))
    house.add_level({drawn: efficiency, delivered: -1}, capacity, 0, 0)
    return (ask - price) @ net_load.clip(min=0) - house.solve()
