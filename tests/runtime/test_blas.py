from threadpoolctl import threadpool_info, threadpool_limits

from scenelens.runtime.network import one_blas_thread


def most_and_least():
    counts = [each["num_threads"] for each in threadpool_info() if each["user_api"] == "blas"]
    return max(counts), min(counts)


def test_the_programs_own_setting_returns_when_the_last_analysis_ends():
    with threadpool_limits(2, "blas"):
        before, first, second = most_and_least(), one_blas_thread(), one_blas_thread()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        assert most_and_least()[1] == 1
        second.__exit__(None, None, None)
        assert most_and_least() == before
