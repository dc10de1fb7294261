"use strict";

// A walk shows the steps of one puzzle. The drawing has every step's marks already,
// in groups whose class says when they show.
function newWalk(section) {
	const items = [...section.querySelectorAll("li")];
	const end = items.length; // one past the last step, where the grid shows the result
	const find = (selector) => section.querySelector(selector);
	const showsAt = {
		until: (step, now) => now <= step,
		during: (step, now) => now === step,
		after: (step, now) => now > step,
	};
	const layers = [...section.querySelectorAll(".board g")].flatMap((group) => {
		const match = /^(until|during|after)-(\d+)$/.exec(group.getAttribute("class"));
		return match ? [{ group, shows: showsAt[match[1]], step: Number(match[2]) }] : [];
	});
	let now = 0;

	function show(step) {
		items[now]?.removeAttribute("aria-current");
		now = Math.max(0, Math.min(step, end));
		for (const layer of layers) {
			layer.group.style.display = layer.shows(layer.step, now) ? "inline" : "none";
		}
		find(".first").ariaDisabled = find(".back").ariaDisabled = String(now === 0);
		find(".next").ariaDisabled = find(".last").ariaDisabled = String(now === end);
		if (now === end) {
			find(".count").textContent = "The end";
			find(".now").textContent = "There are no more steps.";
			return;
		}
		const item = items[now];
		item.setAttribute("aria-current", "step");
		find(".count").textContent = `${now + 1} of ${end}`;
		find(".now").replaceChildren(...item.firstChild.cloneNode(true).childNodes);
		// Only the list scrolls, so that the grid stays in view on a phone.
		const list = find("ol");
		list.scrollTop = item.offsetTop - list.clientHeight / 3;
	}

	const walk = {
		first: () => show(0),
		back: () => show(now - 1),
		next: () => show(now + 1),
		last: () => show(end),
	};
	for (const [name, move] of Object.entries(walk)) {
		find("." + name).addEventListener("click", move);
	}
	items.forEach((item, step) => item.addEventListener("click", () => {
		show(step);
		find(".board").scrollIntoView({ block: "nearest" });
	}));
	find("nav").hidden = find(".now").hidden = false;
	section.classList.add("live");
	show(0);
	return walk;
}

const walks = [...document.querySelectorAll("section")]
	.filter((section) => section.querySelector(".walk"))
	.map((section) => ({ section, moves: newWalk(section) }));

// The keys move the puzzle of which most is in view.
function heightInView(walk) {
	const box = walk.section.getBoundingClientRect();
	return Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
}

const moveByKey = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" };

document.addEventListener("keydown", (event) => {
	const move = moveByKey[event.key];
	if (!move || walks.length === 0 || event.altKey || event.ctrlKey || event.metaKey) {
		return;
	}
	event.preventDefault();
	const inView = walks.reduce((best, walk) => (heightInView(walk) > heightInView(best) ? walk : best));
	inView.moves[move]();
});
