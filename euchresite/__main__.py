from euchresite.cli import main

main()
