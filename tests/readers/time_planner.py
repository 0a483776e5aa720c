"""Times the planner in every stage. Usage: time_planner.py output/pits [EVERY_NTH]

The times are the page's own processor time, so other work on the machine adds little to them.
"""
import statistics
import sys
import tempfile
from pathlib import Path

from browser import Browser
from planner import open_planner

CHOOSE = """
const [changes, done] = arguments;
window.planner.then((page) => done((page.address.set(changes, "run"), document.body.offsetHeight)));
"""

# Made in turn in each stage. Another mode starts the stage's searches anew.
CHOICES = {
    "a stage, ranking every skill at M3":
        {"skill": "", "level": "M3", "with": "", "mode": "normal"},
    "then Weightless": {"with": "weightless"},
    "then Gladiia's first skill in challenge mode": {"skill": "skchr_glady_1", "mode": "challenge"},
}


def main(folder):
    with tempfile.TemporaryDirectory() as profile:
        browser = Browser(profile)
        try:
            open_planner(browser, folder)
            report(browser)
        finally:
            browser.driver.quit()


def report(browser):
    def spent():
        metrics = browser.driver.execute_cdp_cmd("Performance.getMetrics", {})["metrics"]
        return next(1000 * each["value"] for each in metrics if each["name"] == "TaskDuration")

    browser.driver.execute_cdp_cmd("Performance.enable", {"timeDomain": "threadTicks"})
    stages = browser.each("#directory", "JSON.parse(e.textContent).stages.map((s) => s.id)")[0]
    times = {choice: [] for choice in CHOICES}
    for stage in stages[::int(sys.argv[2]) if len(sys.argv) > 2 else 1]:
        for taken, changes in zip(times.values(), CHOICES.values()):
            start = spent()
            browser.driver.execute_async_script(CHOOSE, {"stage": stage, **changes})
            taken.append((spent() - start, stage))
    for choice, taken in times.items():
        slowest = ", ".join(f"{stage} {ms:.0f}" for ms, stage in sorted(taken, reverse=True)[:5])
        print(f"{choice}: median {statistics.median(ms for ms, _ in taken):.0f} ms; "
              f"{sum(ms > 200 for ms, _ in taken)} of {len(taken)} over 200 ms; slowest {slowest}")
    print("errors:", browser.errors())


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
