from tallydeck.cli import main

main()
