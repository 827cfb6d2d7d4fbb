"""Batteries as linear programs, solved by HiGHS through SciPy. They share nothing with
the extension but the names of the options."""

import itertools
from dataclasses import dataclass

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


@dataclass(kw_only=True)
class Site:
    """The rows and the options that both kinds of control take."""

    price: np.ndarray
    capacity: float
    power: float
    minutes: np.ndarray
    ask: np.ndarray = None
    load: np.ndarray = 0
    solar: np.ndarray = 0
    discharge_power: float = None
    efficiency: float = 1
    initial: float = 0
    fee: float = 0
    commission: float = 0
    import_limit: float = np.inf
    export_limit: float = np.inf
    standby: float = 0

    def __post_init__(self):
        ask = self.price if self.ask is None else self.ask
        columns = self.price, ask, self.minutes, self.load, self.solar
        columns = np.array(np.broadcast_arrays(*columns), dtype=float)
        # A row with no quote is skipped.
        price, ask, minutes, load, solar = columns[:, ~np.isnan(columns[:2]).all(0)]
        self.rows, self.hours = len(price), minutes / 60
        self.quotes = {IN: ask, OUT: price}
        self.powers = {IN: self.power, OUT: self.discharge_power or self.power}
        self.used = load.clip(min=0) - solar.clip(max=0)
        self.made = solar.clip(min=0) - load.clip(max=0)
        self.with_standby = self.used + self.standby * self.hours

    def add_grid(self, program, share, way, used):
        """A variable for what crosses the meter one way, in that share of a row."""
        quote = self.quotes[way]
        grid = program.variable(
            np.nan_to_num(way * quote + self.commission * abs(quote)),
            most=np.where(np.isnan(quote), 0, np.inf),
        )
        if way == IN:
            limit = np.maximum(self.import_limit * self.hours, used - self.made)
        else:
            limit = self.export_limit * self.hours
        if np.isfinite(limit).all():
            program.at_most.append(({grid: 1, share: -limit}, 0))
        return grid

    def bill(self, used, draw):
        """The least that it pays, with a battery whose draw is steady through a row."""
        program, shares = Program(self.rows), {}
        for way in IN, OUT:
            share = program.variable()
            grid = self.add_grid(program, share, way, used)
            shares[share] = 1
            # The solar that is used is from none to all.
            program.at_most += [
                ({share: -used - draw, grid: way}, 0),
                ({share: used + draw - self.made, grid: -way}, 0),
            ]
        program.equal.append((shares, 1))
        return program.solve()


def best_saving(
    price,
    *,
    final=None,
    charge_from="grid",
    discharge_to="grid",
    max_cycles=None,
    **options,
):
    """What the battery saves a site, or None if `final` is out of reach.

    There are four kinds of moment: the battery draws or delivers, while the site
    imports or exports. Each has variables for its share of a row, the battery's energy
    and the grid's, and its limits shrink with that share.
    """
    site = Site(price=price, **options)
    barred = {(IN, IN): charge_from == "solar", (OUT, OUT): discharge_to == "load"}
    program, used = Program(site.rows), site.with_standby
    shares, stored, delivered = {}, {}, {}
    for to_battery, from_grid in itertools.product((IN, OUT), repeat=2):
        if barred.get((to_battery, from_grid)):
            continue
        share = program.variable()
        battery = program.variable(site.fee if to_battery == OUT else 0)
        grid = site.add_grid(program, share, from_grid, used)
        program.at_most += [
            ({battery: 1, share: -site.powers[to_battery] * site.hours}, 0),
            ({share: -used, battery: -to_battery, grid: from_grid}, 0),
            ({share: used - site.made, battery: to_battery, grid: -from_grid}, 0),
        ]
        shares[share] = 1
        stored[battery] = site.efficiency if to_battery == IN else -1
        if to_battery == OUT:
            delivered[battery] = sparse.coo_matrix(np.ones((1, site.rows)))
    program.equal.append((shares, 1))
    final = site.initial if final is None else final
    program.add_level(stored, site.capacity, site.initial, final)
    if max_cycles is not None:
        program.at_most.append((delivered, max_cycles * site.capacity))
    bill = program.solve()
    return None if bill is None else site.bill(site.used, 0) - bill


def inverter_saving(price, **options):
    """What a plain inverter saves. Its draw is simulated, and HiGHS then chooses how
    much solar the site uses."""
    site = Site(price=price, **options)
    level, draws = site.initial, []
    for surplus, hours in zip(site.made - site.with_standby, site.hours):
        if surplus > 0:
            room = (site.capacity - level) / site.efficiency
            draws.append(min(surplus, site.powers[IN] * hours, room))
            level += site.efficiency * draws[-1]
        else:
            draws.append(-min(-surplus, site.powers[OUT] * hours, level))
            level += draws[-1]
    draws = np.array(draws)
    fees = -site.fee * draws.clip(max=0).sum()
    return site.bill(site.used, 0) - site.bill(site.with_standby, draws) - fees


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
