export const EVALUATE = "/v1/projects/p/locations/us-central1:evaluateInstances";

/** A client for one server's Vertex AI route. A body that is a string or bytes is sent as it is. */
export function createVertex({ url, ownerToken }) {
  async function post(body, { path = EVALUATE, token = ownerToken, ...options } = {}) {
    const reply = await fetch(url + path, {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: body.constructor === Object ? JSON.stringify(body) : body,
      ...options,
    });
    const text = await reply.text();
    return { status: reply.status, headers: reply.headers, text, body: JSON.parse(text) };
  }

  async function scores(name, instances, metricSpec = {}) {
    const { status, text, body } = await post({ [`${name}Input`]: { metricSpec, instances } });
    if (status !== 200) throw new Error(`${name} got ${status}: ${text}`);
    return body[`${name}Results`][`${name}MetricValues`].map(({ score }) => score);
  }

  return { post, scores };
}
