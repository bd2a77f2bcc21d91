import sys

from polyplens_app.cli import main

sys.exit(main())
