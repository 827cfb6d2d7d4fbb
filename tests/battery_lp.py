"""A battery as a linear program, solved by HiGHS through SciPy. It shares nothing with
the extension but the names of the options."""

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

INFEASIBLE = 2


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

    result = linprog(
        cost,
        A_ub=time_used,
        b_ub=hours,
        A_eq=balance,
        b_eq=carried_in,
        bounds=np.column_stack([lower, upper]),
        method="highs",
    )
    if result.status == INFEASIBLE:
        return None
    if not result.success:
        raise RuntimeError(f"HiGHS: {result.message}")
    return -result.fun
