#!/bin/sh
# Finds a Python that is new enough, and hands over to launch.py. PYTHON names one to try first.
for python in "${PYTHON:-python3}" python3.11 python3.12 python3.13 python3.14 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/launch.py" "$@"
    fi
done
echo "cruor: Python 3.11 or later was not found. Install it from" >&2
echo "https://www.python.org/downloads/ or set PYTHON to its path." >&2
exit 1
