from clubsite.cli import main

main()
