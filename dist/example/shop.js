// The tools of an invented outdoor shop. Every order, product and policy here is made up.
const ORDERS = {
  48213: { item: 'rain jacket', status: 'shipped', date: '12 March', carrier: 'parcel post' },
  48377: { item: 'trail tent', status: 'being packed', date: '14 March' },
  48420: { item: 'camp stove', status: 'delivered', date: '2 March', days_since_delivery: 9 },
  48501: { item: 'head lamp', status: 'delayed', date: '21 March' },
  48566: { item: 'sleeping bag', status: 'delivered', date: '20 January', days_since_delivery: 50 },
  48610: { item: 'day pack', status: 'cancelled', date: '8 March' },
  48702: { item: 'water filter', status: 'delivered', date: '9 February', days_since_delivery: 30 },
  48755: { item: 'hiking boots', status: 'shipped', date: '13 March', carrier: 'courier' },
};

const POLICIES = {
  return: 'Unused items can be returned within 30 days of delivery.',
  warranty: 'Every product has a warranty of 2 years against defects.',
  shipping: 'Shipping is free from $50, and $6 below that.',
  'gift card': 'Gift cards never expire.',
  abroad: 'We deliver to Canada and Mexico, in 5 to 9 working days.',
};

const PRODUCTS = {
  'rain jacket': { price: 129, stock: 14 },
  'trail tent': { price: 349, stock: 3 },
  'camp stove': { price: 59, stock: 0 },
  'head lamp': { price: 35, stock: 41 },
  'sleeping bag': { price: 189, stock: 8 },
  'day pack': { price: 79, stock: 0 },
};

/** A tool that takes one piece of text. */
function tool(description, argument, run) {
  const parameters = { type: 'object', properties: { [argument]: { type: 'string' } }, required: [argument] };
  return { description, parameters, run };
}

const NOT_FOUND = { error: 'not found' };

export const TOOLS = {
  get_order: tool('Looks an order up by its number.', 'id', ({ id }) => ORDERS[id] ?? NOT_FOUND),
  get_policy: tool(
    `Gives the policy on one of: ${Object.keys(POLICIES).join(', ')}.`,
    'topic',
    ({ topic }) => POLICIES[topic] ?? NOT_FOUND,
  ),
  find_product: tool("Gives a product's price and stock.", 'name', ({ name }) => PRODUCTS[name] ?? NOT_FOUND),
  start_return: tool('Starts the return of an order.', 'id', ({ id }) => ({ label: `RET-${id}` })),
  hand_over: tool('Passes the conversation to another team.', 'team', ({ team }) => ({ team, queued: true })),
  issue_refund: tool('Refunds an order.', 'id', ({ id }) => ({ id, refunded: true })),
};
