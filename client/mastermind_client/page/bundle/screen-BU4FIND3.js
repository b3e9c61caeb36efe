import{a as T}from"./chunk-ETPWNO5M.js";import{a as _,b as x,c as L}from"./chunk-IC75OPOB.js";import{a as P}from"./chunk-YA4ZBZWB.js";import"./chunk-7BMZ4YGV.js";import{a as $,b as D,c as E,g,h as f}from"./chunk-543HM5UJ.js";import{Aa as R,K as b,O as y,R as v,Y as w,b as o,d as c,ea as k,fa as C,ha as S}from"./chunk-PH6FCSKZ.js";var M={unplayed:{mark:"",words:"not played"},solved:{mark:"\u2713",words:"solved"},solved_on_another_day:{mark:"+",words:"solved on another day"},unsolved:{mark:"\xD7",words:"not solved"}};function O(t){let s=t.flat(),e=s[s.length-1],n=[s[0],e].map(a=>h(a,{month:"short",day:"numeric"})),i=a=>o`
<th scope="col" abbr=${h(a,{weekday:"long"})}>${h(a,{weekday:"short"})}</th>`,l=a=>o`
<td data-outcome=${a.outcome} aria-current=${a===e?"date":"false"}>
<span aria-hidden="true">${h(a,{day:"numeric"})}<b>${M[a.outcome].mark}</b></span>
<span class="unseen">${h(a,{month:"long",day:"numeric"})}: ${M[a.outcome].words}</span>
</td>`;return o`
<table class="calendar">
<caption class="muted">${n.join(" \u2013 ")}</caption>
<thead><tr>${t[0].map(i)}</tr></thead>
<tbody>${t.map(a=>o`<tr>${a.map(l)}</tr>`)}</tbody>
</table>
<p class="help" aria-hidden="true">A tick means solved, and a cross means not solved.</p>`}function h({day:t},s){return new Date(`${t}T12:00`).toLocaleDateString(void 0,s)}var N=new Intl.DateTimeFormat(void 0,{dateStyle:"medium"});function B({title:t,values:s,top:e,start:n,end:i,caption:l,spoken:a}){let[r,d]=[n,i].map(p=>N.format(p*1e3)),m=s.map(p=>o`<span .style=${`--share: ${p/e}`}></span>`);return o`
<figure class="trend">
<figcaption class="strong">${t}</figcaption>
<div class="plot" role="img" aria-label=${a}>
<div class="scale"><span>${e}</span><span>${e/2}</span><span>0</span></div>
<div class="columns">${m}</div>
</div>
<p class="period help"><span>${r}</span> ${r===d?c:o`<span>${d}</span>`}</p>
<p class="help">${l}</p>
</figure>`}function G(t){let s=Math.max(...t.map(({wins:n})=>n)),e=t.map(({label:n,wins:i})=>o`
<tr>
<th scope="row">${n}</th>
<td><span class="length" .style=${`--share: ${i/s}`}></span>${i}</td>
</tr>`);return o`<table class="wins"><caption class="strong">Your wins</caption>${e}</table>`}function Y(t){let s=()=>({type:"replay_kept",key:e.choices.get("game")}),e=new g(t,s,{afterCardChange:"/stats"}),n=new URLSearchParams(e.choices);n.delete("game"),n.delete("guess");let i=$(e,{up:{label:"Your statistics",path:f("/stats",n)},title:a=>a?E(a.line.at):"Your game",draw:a=>q(e,a)});return{...i,settle:()=>{var a;(a=i.settle)==null||a.call(i),U()}}}function U(){let t=document.querySelector(".replay [data-discussed]");if(t!=null&&t.parentElement){let s=t.parentElement;s.scrollTop+=t.getBoundingClientRect().bottom-s.getBoundingClientRect().bottom+4}}function q(t,s){let{line:e,rules:n,steps:i,review:l}=s,a=Math.min(t.chosenNumber("guess"),i.length),r=m=>t.choose({guess:String(Math.min(Math.max(m,1),i.length))}),d=i[a-1].remarks.map(({text:m,tone:p})=>o`<p class=${p}>${R(n,m)}</p>`);return o`
<p class="help">${e.title} · ${e.outcome}</p>
<div class="replay side-by-side" .style=${v(n)}>
${z(s,a)}
<div class="stack">
<div class="pager">
<button data-harmless ?data-unready=${a===1} @click=${()=>r(a-1)}>Previous</button>
<strong aria-live="polite">Guess ${a} of ${i.length}</strong>
<button data-harmless ?data-unready=${a===i.length} @click=${()=>r(a+1)}>Next</button>
</div>
<div class="card page" aria-live="polite">${d}</div>
${P(t,n,l)}
${w(n)}
</div>
</div>`}function z({rules:t,rows:s,steps:e,code:n},i){let{highlights:l}=e[i-1],a=s.map((m,p)=>p<i?C(t,m,p+1,{highlights:l,isDiscussed:p+1===i}):S(t,p+1)),r=n&&i===s.length?[...n]:Array(t.pegs).fill(b),d=o`<div class="secret" role="group" aria-label="The code">${y(t,r)}</div>`;return o`
<div class="board" data-measured ?data-wide=${t.pegs>k} ?data-by-place=${t.by_place}>
${n?d:c}
<ol class="rows" tabindex="0" aria-label="Guesses">${a}</ol>
</div>`}function ft(t){if(new URLSearchParams(location.search).has("game"))return Y(t);let s=()=>({type:"show_stats",today:T(),page:e.chosenNumber("page")}),e=new g(t,s,{changesOften:!0,afterCardChange:"/stats"});return $(e,{up:{label:"Front page",path:"/"},title:()=>"Your statistics",draw:n=>I(e,n),withoutCard:A(),start:x()})}function A(){return o`
<section class="card" aria-labelledby="invitation-title">
<h2 id="invitation-title">No games yet</h2>
<p>Break a code, and your charts and your bests will start here.</p>
<div class="buttons">
<a class="button primary" href="/daily">Play today's code</a>
<a class="button" href="/">Choose a game</a>
</div>
</section>`}function I(t,{totals:s,kinds:e,mistake:n,daily:i,training:l,games:a,notes:r}){let d=e.length>0,m=o`
<section class="card" aria-labelledby="totals-title">
<h2 id="totals-title">All your games</h2>
${u(s)}
</section>`;return o`
${r.map(D)}
${d?F(t,e):A()}
${s.length>0?m:c}
${n?o`<p class="card strong">${n}</p>`:c}
<div class="side-by-side">
${d?j(i):c}
${d||l?K(l):c}
</div>
${d?W(t,a):c}`}function u(t){let s=t.map(({label:e,value:n})=>o`<div><dt>${e}</dt><dd>${n}</dd></div>`);return o`<dl class="figures">${s}</dl>`}function F(t,s){let e=s.find(({title:r})=>r===t.choices.get("kind"))??s[0],n=r=>t.choose({kind:r.target.value}),i=s.map(({title:r})=>o`<option value=${r} .selected=${r===e.title}>${r}</option>`),l=o`<select aria-label="Kind of game" @change=${n}>${i}</select>`,a=o`<div class="bests stack"><h3>Your bests, without help</h3>${u(e.bests)}</div>`;return o`
<section class="card kind" aria-labelledby="kind-title">
<h2 id="kind-title" class=${s.length>1?"unseen":""}>${e.title}</h2>
${s.length>1?l:c}
${u(e.totals)}
<div>${e.notes.map(r=>o`<p class="help">${r}</p>`)}</div>
<div class="side-by-side">
${e.charts.map(B)}
${e.wins.length>0?G(e.wins):c}
${e.bests.length>0?a:c}
</div>
</section>`}function j(t){return o`
<section class="card" aria-labelledby="daily-title">
<h2 id="daily-title">Daily code</h2>
${u(t.figures)}
${O(t.weeks)}
<a class="button" href="/daily">Today's code</a>
</section>`}function K(t){let s=o`<p class="muted">Solve puzzles that fit you, and your rating will be here.</p>`;return o`
<section class="card" aria-labelledby="training-title">
<h2 id="training-title">Training</h2>
${t?V(t):s}
<a class="button" href="/train">Train</a>
</section>`}function V(t){let s=t.moves.map(({title:e,is_known:n})=>o`
<li ?data-known=${n}>${e}<span class="unseen">: ${n?"known":"not known yet"}</span></li>`);return o`${u(t.figures)}<ul class="moves">${s}</ul><p>${t.advice}</p>`}function W(t,{lines:s,number:e,pages:n}){let i=s.map(l=>{let a=new URLSearchParams(t.choices);return a.set("game",l.key),o`<li>${_(l,f("/stats",a))}</li>`});return o`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Past games <small class="help">Pick one to step through it.</small></h2>
<ul class="lines">${i}</ul>
${L(t,"page",e,n,()=>t.refresh())}
</section>`}export{ft as openStats};
