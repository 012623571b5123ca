import sys

from hanafuda.cli.main import main

sys.exit(main())
