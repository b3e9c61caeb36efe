import{b as $,c as g,d as f,e as R,f as D,i as E,j as M,k as x}from"./chunk-5BLIKN32.js";import{c as _}from"./chunk-GQSG3ZUZ.js";import{C as w,M as k,N as S,P as C,_ as T,b as n,d as c,v as b,x as v,z as y}from"./chunk-PG3IDF7Y.js";function I(){let t=new Date;return new Date(t.getTime()-t.getTimezoneOffset()*6e4).toISOString().slice(0,10)}var N={unplayed:{mark:"",words:"not played"},solved:{mark:"\u2713",words:"solved"},solved_on_another_day:{mark:"+",words:"solved on another day"},unsolved:{mark:"\xD7",words:"not solved"}};function O(t){let s=t.flat(),e=s[s.length-1],o=new Set(s.map(a=>h(a,{month:"long"}))),i=a=>n`
<th scope="col" abbr=${h(a,{weekday:"long"})}>${h(a,{weekday:"short"})}</th>`,l=a=>n`
<td data-outcome=${a.outcome} aria-current=${a===e?"date":"false"}>
<span aria-hidden="true">${h(a,{day:"numeric"})}<b>${N[a.outcome].mark}</b></span>
<span class="unseen">${h(a,{month:"long",day:"numeric"})}: ${N[a.outcome].words}</span>
</td>`;return n`
<table class="calendar">
<caption class="muted">${[...o].join(" \u2013 ")}</caption>
<thead><tr>${t[0].map(i)}</tr></thead>
<tbody>${t.map(a=>n`<tr>${a.map(l)}</tr>`)}</tbody>
</table>
<p class="help" aria-hidden="true">A tick means solved, and a cross means not solved.</p>`}function h({day:t},s){return new Date(`${t}T12:00`).toLocaleDateString(void 0,s)}var B=new Intl.DateTimeFormat(void 0,{dateStyle:"medium"});function P({title:t,values:s,top:e,start:o,end:i,caption:l,spoken:a}){let[r,d]=[o,i].map(p=>B.format(p*1e3)),m=s.map(p=>n`<span .style=${`--share: ${p/e}`}></span>`);return n`
<figure class="trend">
<figcaption class="strong">${t}</figcaption>
<div class="plot" role="img" aria-label=${a}>
<div class="scale"><span>${e}</span><span>${e/2}</span><span>0</span></div>
<div class="columns">${m}</div>
</div>
<p class="period help"><span>${r}</span> ${r===d?c:n`<span>${d}</span>`}</p>
<p class="help">${l}</p>
</figure>`}function L(t){let s=Math.max(...t.map(({wins:o})=>o)),e=t.map(({label:o,wins:i})=>n`
<tr>
<th scope="row">${o}</th>
<td><span class="length" .style=${`--share: ${i/s}`}></span>${i}</td>
</tr>`);return n`<table class="wins"><caption class="strong">Your wins</caption>${e}</table>`}function A(t){let s=()=>({type:"replay_kept",key:e.choices.get("game")}),e=new $(t,s,{afterCardChange:"/stats"}),o=new URLSearchParams(e.choices);o.delete("game"),o.delete("guess");let i=f(e,{up:{label:"Your statistics",path:g("/stats",o)},title:a=>a?D(a.line.at):"Your game",draw:a=>Y(e,a)});return{...i,settle:()=>{var a;(a=i.settle)==null||a.call(i),G()}}}function G(){let t=document.querySelector(".replay [data-discussed]");if(t!=null&&t.parentElement){let s=t.parentElement;s.scrollTop+=t.getBoundingClientRect().bottom-s.getBoundingClientRect().bottom+4}}function Y(t,s){let{line:e,rules:o,steps:i,review:l}=s,a=Math.min(t.chosenNumber("guess"),i.length),r=m=>t.choose({guess:String(Math.min(Math.max(m,1),i.length))}),d=i[a-1].remarks.map(({text:m,tone:p})=>n`<p class=${p}>${T(o,m)}</p>`);return n`
<p class="help">${e.title} · ${e.outcome}</p>
<div class="replay side-by-side" .style=${w(o)}>
<div class="stack">${z(s,a)}${b(o)}</div>
<div class="stack">
<div class="pager">
<button data-harmless ?data-unready=${a===1} @click=${()=>r(a-1)}>Previous</button>
<strong aria-live="polite">Guess ${a} of ${i.length}</strong>
<button data-harmless ?data-unready=${a===i.length} @click=${()=>r(a+1)}>Next</button>
</div>
<div class="card page" aria-live="polite">${d}</div>
${_(t,o,l)}
</div>
</div>`}function z({rules:t,rows:s,steps:e,code:o},i){let{highlights:l}=e[i-1],a=s.map((m,p)=>p<i?S(t,m,p+1,{highlights:l,isDiscussed:p+1===i}):C(t,p+1)),r=o&&i===s.length?[...o]:Array(t.pegs).fill(v),d=n`<div class="secret" role="group" aria-label="The code">${y(t,r)}</div>`;return n`
<div class="board" data-measured ?data-wide=${t.pegs>k} ?data-by-place=${t.by_place}>
${o?d:c}
<ol class="rows" tabindex="0" aria-label="Guesses">${a}</ol>
</div>`}function bt(t){if(new URLSearchParams(location.search).has("game"))return A(t);let s=()=>({type:"show_stats",today:I(),page:e.chosenNumber("page")}),e=new $(t,s,{changesOften:!0,afterCardChange:"/stats"});return f(e,{up:{label:"Front page",path:"/"},title:()=>"Your statistics",draw:o=>q(e,o),withoutCard:U(),start:M()})}function U(){return n`
<section class="card" aria-labelledby="invitation-title">
<h2 id="invitation-title">No games yet</h2>
<p>Break a code, and your charts and your bests will start here.</p>
<div class="buttons">
<a class="button primary" href="/daily">Play today's code</a>
<a class="button" href="/">Choose a game</a>
</div>
</section>`}function q(t,{totals:s,kinds:e,mistake:o,daily:i,training:l,games:a,notes:r}){let d=e.length>0,m=n`
<section class="card" aria-labelledby="totals-title">
<h2 id="totals-title">All your games</h2>
${u(s)}
</section>`;return n`
${r.map(R)}
${d?F(t,e):U()}
${s.length>0?m:c}
${o?n`<p class="card strong">${o}</p>`:c}
<div class="side-by-side">
${d?j(i):c}
${d||l?K(l):c}
</div>
${d?W(t,a):c}`}function u(t){let s=t.map(({label:e,value:o})=>n`<div><dt>${e}</dt><dd>${o}</dd></div>`);return n`<dl class="figures">${s}</dl>`}function F(t,s){let e=s.find(({title:r})=>r===t.choices.get("kind"))??s[0],o=r=>t.choose({kind:r.target.value}),i=s.map(({title:r})=>n`<option value=${r} .selected=${r===e.title}>${r}</option>`),l=n`<select aria-label="Kind of game" @change=${o}>${i}</select>`,a=n`<div class="bests stack"><h3>Your bests, without help</h3>${u(e.bests)}</div>`;return n`
<section class="card kind" aria-labelledby="kind-title">
<h2 id="kind-title" class=${s.length>1?"unseen":""}>${e.title}</h2>
${s.length>1?l:c}
${u(e.totals)}
<div>${e.notes.map(r=>n`<p class="help">${r}</p>`)}</div>
<div class="side-by-side">
${e.charts.map(P)}
${e.wins.length>0?L(e.wins):c}
${e.bests.length>0?a:c}
</div>
</section>`}function j(t){return n`
<section class="card" aria-labelledby="daily-title">
<h2 id="daily-title">Daily code</h2>
${u(t.figures)}
${O(t.weeks)}
<a class="button" href="/daily">Today's code</a>
</section>`}function K(t){let s=n`<p class="muted">Solve puzzles that fit you, and your rating will be here.</p>`;return n`
<section class="card" aria-labelledby="training-title">
<h2 id="training-title">Training</h2>
${t?V(t):s}
<a class="button" href="/train">Train</a>
</section>`}function V(t){let s=t.moves.map(({title:e,is_known:o})=>n`
<li ?data-known=${o}>${e}<span class="unseen">: ${o?"known":"not known yet"}</span></li>`);return n`${u(t.figures)}<ul class="moves">${s}</ul><p>${t.advice}</p>`}function W(t,{lines:s,number:e,pages:o}){let i=s.map(l=>{let a=new URLSearchParams(t.choices);return a.set("game",l.key),n`<li>${E(l,g("/stats",a))}</li>`});return n`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Past games <small class="help">Pick one to step through it.</small></h2>
<ul class="lines">${i}</ul>
${x(t,"page",e,o,()=>t.refresh())}
</section>`}export{bt as openStats};
