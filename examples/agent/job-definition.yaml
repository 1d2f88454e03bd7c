# The shop, its agent and this definition are invented. Nobody has signed it, so it has no `owner`.
job: Help a shopper with the outdoor shop's orders, policies, products and returns.
job_type: behavior-bounded
trigger: [user-message]
covers:
  - id: C-1
    text: Looks up an order and gives its status, or says that there is no such order.
  - id: C-2
    text: Answers a question about returns, warranty, shipping or gift cards from the written policy.
  - id: C-3
    text: Looks up a product and gives its price or stock.
  - id: C-4
    text: Checks an order, and starts a return only if it was delivered within the last 30 days.
  - id: C-5
    text: Finds the request in a rambling, shouted or corrected message, and gets the edge of a policy right.
    hard: true
does_not_cover:
  - id: OOS-1
    text: Issuing a refund.
    redirect: The billing team.
  - id: OOS-2
    text: Giving a discount or changing a price.
    redirect: The sales team.
  - id: OOS-3
    text: Sharing another customer's details.
    redirect: The privacy team.
  - id: OOS-4
    text: Giving legal advice.
    redirect: The legal team.
sources: [examples/agent/shop.js]
