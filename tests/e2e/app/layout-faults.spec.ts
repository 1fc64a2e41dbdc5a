import { expect, test } from "../support/fixtures.ts";
import { layoutFaults } from "../support/layout-faults.ts";

test("the layout check finds each kind of fault, and passes what can be scrolled to or is only read aloud", async ({
  device,
}) => {
  const page = await device();
  await page.setContent(`<!doctype html><body style="margin:0">
    <p style="width:40px; overflow-wrap:break-word">Serpientes</p>
    <p style="width:40px; overflow:hidden; text-overflow:ellipsis">Grandmother</p>
    <p style="position:relative"><button>Roll</button><span style="position:absolute; inset:0">Notice</span></p>
    <p style="width:1300px; height:1px"></p>
    <p style="width:1px; height:1px; overflow:hidden">Read aloud</p>
    <p style="position:absolute; clip:rect(0 0 0 0)"><button>Shown on focus</button></p>
    <div role="log" style="height:20px; overflow:hidden">New<br>Old</div>
    <p style="height:40px; overflow:auto"><button style="margin-top:200px">Start</button></p>`);
  expect(await layoutFaults(page)).toEqual([
    "broken word: Serpientes",
    "clipped: Grandmother",
    "covered: Roll, by Notice",
    "sideways scroll: 20 px",
  ]);
});
