// Runs a view as an anywidget. Its state is a few traits of the same names.
import { html } from "../dom.js";

const PAINT_MS = 60;

/**
 * @template Data, State
 * @param {import("../types.js").Mount<Data, State>} mount
 * @param {string[]} traits
 * @returns {{render: import("@anywidget/types").Render}}
 */
export function notebookHost(mount, traits) {
  return {
    render({ model, el }) {
      const element = el.appendChild(html("div"));
      const read = () =>
        /** @type {State} */ (Object.fromEntries(traits.map((name) => [name, model.get(name)])));
      let reporting = false;

      function open() {
        const { edition, data } = model.get("_content");
        /** @param {State} state */
        const report = (state) => {
          reporting = true;
          for (const [name, value] of Object.entries(/** @type {object} */ (state)))
            model.set(name, value);
          // Only changed traits are sent, and Python needs the edition with every report.
          model.set("_report", { edition, serial: (model.get("_report").serial ?? 0) + 1 });
          reporting = false;
          // Sending wakes up the whole notebook, so let the step be painted first.
          setTimeout(() => model.save_changes(), PAINT_MS);
        };
        /** @param {object} request */
        const ask = (request) => {
          model.save_changes();
          model.send(request);
        };
        return mount(element, data, {
          state: read(),
          report,
          ask,
          renew: () => ask({ renew: true }),
        });
      }

      let view = open();
      const follow = () => reporting || view.follow(read());
      const reopen = () => {
        view.destroy();
        view = open();
      };
      model.on("change:_content", reopen);
      for (const name of traits) model.on(`change:${name}`, follow);

      return () => {
        view.destroy();
        model.off("change:_content", reopen);
        for (const name of traits) model.off(`change:${name}`, follow);
      };
    },
  };
}
