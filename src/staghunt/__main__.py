from staghunt.cli import main

main()
