import fc from "fast-check";
import { damaged, jsonOf, oddNumber, oddText, withOnePartReplaced } from "./odd-values.ts";

const mostly = (usual, other) => fc.oneof({ weight: 3, arbitrary: usual }, other);
const anyJson = jsonOf(["x", "name", "ranks"], 2);

/** Percent-encoded as it is, even where that is no UTF-8. */
const encode = (value) =>
  String(value).replace(/[^\w.]/gu, (unit) => (unit.isWellFormed() ? encodeURIComponent(unit) : "%ED%A0%80"));

/**
 * Requests for one operation of an OpenAPI document: some that fit its schemas, with odd values, and some that do not.
 * `known` has, by the name of a field or parameter, values that mean something to the server, and `body` for a whole one.
 */
export function requestsFor(document, path, operation, known) {
  function valuesOf(schema, name) {
    if (!Object.hasOwn(known, name)) return fitting(schema, name);
    const usual = fc.constantFrom(...known[name]);
    return mostly(usual, mostly(usual, fitting(schema, name)));
  }

  function fitting(schema, name) {
    if (schema.$ref) return fitting(document.components.schemas[schema.$ref.split("/").at(-1)], name);
    const options = schema.oneOf ?? schema.anyOf;
    if (options) return fc.oneof(...options.map((option) => fitting(option, name)));
    if (schema.enum) return fc.constantFrom(...schema.enum);
    switch (schema.type) {
      case "string":
        return oddText;
      case "boolean":
        return fc.boolean();
      case "integer":
      case "number":
        return fc.oneof(fc.nat(4), oddNumber);
      case "array":
        return fc.array(valuesOf(schema.items, `${name}[]`), { maxLength: 3 });
      case "object": {
        const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [key, valuesOf(field, key)]);
        if (fields.length > 0) return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
        return fc.dictionary(oddText, fitting(schema.additionalProperties ?? {}, name), { maxKeys: 3 });
      }
      default:
        return anyJson;
    }
  }

  const spoiled = (values) => values.chain((value) => withOnePartReplaced(value, fc.oneof(oddText, anyJson)));

  function jsonBodies(schema) {
    const values = valuesOf(schema, "body");
    const texts = fc.oneof(values, spoiled(values)).map((value) => JSON.stringify(value));
    const broken = fc.oneof(
      texts.chain((text) => damaged(Buffer.from(text))),
      texts.map((text) => text.replace(/:\d+/, ":1e999")),
      texts.map((text) => text.replace("{", '{"__proto__":{"role":"owner"},')),
    );
    const otherType = fc.constantFrom("text/plain", "multipart/form-data", "application/json; charset=utf-16", "");
    return fc.record({ body: mostly(texts, broken), type: mostly(fc.constant("application/json"), otherType) });
  }

  function forms({ properties }) {
    const fields = Object.keys(properties).map((key) => {
      const values = fc.constantFrom(...known[key]);
      const name = mostly(fc.constant("t.csv"), oddText);
      if (key !== "file") return [key, mostly(values, spoiled(values)).map((value) => [JSON.stringify(value)])];
      const bytes = values.map((text) => Buffer.from(text));
      return [
        key,
        fc.tuple(
          mostly(bytes, bytes.chain(damaged)).map((content) => new Blob([content])),
          name,
        ),
      ];
    });
    const formOf = (values) => {
      const body = new FormData();
      for (const [key, value] of Object.entries(values)) body.append(key, ...value);
      return { body };
    };
    const whole = mostly(
      fc.record(Object.fromEntries(fields)),
      fc.record(Object.fromEntries(fields), { requiredKeys: [] }),
    );
    const noForm = fc.constantFrom("multipart/form-data", "multipart/form-data; boundary=x", "application/json");
    return mostly(whole.map(formOf), fc.record({ body: oddText, type: noForm }));
  }

  function parametersIn(place) {
    const listed = (operation.parameters ?? []).filter((parameter) => parameter.in === place);
    const fields = listed.map(({ name, schema }) => [name, valuesOf(schema, `${place} ${name}`)]);
    const requiredKeys = listed.filter(({ required }) => required).map(({ name }) => name);
    return fc.record(Object.fromEntries(fields), { requiredKeys });
  }

  const { "application/json": json, "multipart/form-data": form } = operation.requestBody?.content ?? {};
  const query = parametersIn("query");
  return fc
    .tuple(
      parametersIn("path"),
      mostly(query, spoiled(query)),
      json ? jsonBodies(json.schema) : form ? forms(form.schema) : fc.constant({}),
    )
    .map(([inPath, inQuery, content]) => {
      const text = (value) => encode(typeof value === "string" ? value : JSON.stringify(value));
      const search = Object.entries(inQuery ?? {}).map(([key, value]) => `${encode(key)}=${text(value)}`);
      const address = path.replace(/\{(\w+)\}/g, (_, name) => encode(inPath[name]));
      return { address: `${address}?${search.slice(0, 5).join("&")}`, ...content };
    });
}
