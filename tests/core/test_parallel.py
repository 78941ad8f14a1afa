import itertools
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from scenelens.core.parallel import Sideline, in_order


def test_results_keep_their_order_when_a_later_job_ends_first():
    second_done = threading.Event()

    def job(number):
        second_done.set() if number else second_done.wait(60)
        return number

    with ThreadPoolExecutor(2) as pool:
        assert list(in_order(pool, job, range(5), ahead=2)) == [0, 1, 2, 3, 4]


def test_an_endless_supply_is_taken_only_a_few_ahead():
    supply = itertools.count()
    with ThreadPoolExecutor(2) as pool:
        assert list(itertools.islice(in_order(pool, abs, supply, ahead=3), 10)) == list(range(10))
    assert next(supply) <= 12


@pytest.mark.parametrize("spare_core", [True, False])
def test_a_job_gets_a_thread_only_where_a_core_is_spare(spare_core):
    with Sideline(spare_core) as side:
        assert (side.start(threading.get_ident)() != threading.get_ident()) == spare_core


def test_a_thread_that_outlives_the_main_one_still_gets_its_result():
    program = """
import threading
from scenelens.core.parallel import Sideline

def work():
    threading.main_thread().join()
    with Sideline(spare_core=True) as side:
        print(side.start(lambda: "done")())

threading.Thread(target=work).start()
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "done\n"
