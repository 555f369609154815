"""python -m benchmarks.load [SCENARIO] [--servers NAME ...]. See docs/performance.md."""

import argparse
import resource

import psutil
import uvloop

from benchmarks.load.scenarios import SCENARIOS
from benchmarks.load.servers import SERVERS
from benchmarks.load.visitors import CROWDS

parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
parser.add_argument("scenario", nargs="?", choices=SCENARIOS, default="flat-out")
parser.add_argument("--servers", nargs="+", choices=SERVERS)
parser.add_argument("--beside", metavar="COMMIT", help="each club at that commit too")
parser.add_argument("--crowds", nargs="+", choices=CROWDS, help="evening: only these")
parser.add_argument("--tables", type=int)
parser.add_argument("--seconds", type=float)
asked = parser.parse_args()

_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
psutil.cpu_times_percent()
uvloop.run(SCENARIOS[asked.scenario](asked))
# A virtual machine's host may take the cores away, which spoils every latency.
print(f"stolen by the host: {getattr(psutil.cpu_times_percent(), 'steal', 0)}% of the time")
