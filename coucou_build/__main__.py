from coucou_build.cli import run

if __name__ == "__main__":
    run()
