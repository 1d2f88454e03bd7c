# Posts the comment for pull requests from forks, whose own token cannot. It goes beside the workflow named Thrice.
# Never add a checkout of the pull request here: this job's token can write.
name: Thrice comment for forks
on:
  workflow_run: { workflows: [Thrice], types: [completed] }
permissions: { actions: read, checks: write, pull-requests: write }
jobs:
  comment:
    if: github.event.workflow_run.head_repository.full_name != github.repository
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/thrice@v1
        with:
          mode: report
