import{a as x,b as M,c as O}from"./chunk-FNFHQXET.js";import{a as T}from"./chunk-ETPWNO5M.js";import{a as _}from"./chunk-O4MXZIHS.js";import"./chunk-XTOR3GQE.js";import{a as $,e as D,f as E,j as g,k as f}from"./chunk-AMJCUDM2.js";import{Ja as R,T as b,X as y,_ as v,e as o,fa as w,g as c,na as k,oa as C,qa as S}from"./chunk-GSPBV3IH.js";var P={unplayed:{mark:"",words:"not played"},solved:{mark:"✓",words:"solved"},solved_on_another_day:{mark:"+",words:"solved on another day"},unsolved:{mark:"×",words:"not solved"}};function B(t){let e=t.flat(),a=e[e.length-1],s=[e[0],a].map(n=>h(n,{month:"short",day:"numeric"})),i=n=>o`
<th scope="col" abbr=${h(n,{weekday:"long"})}>${h(n,{weekday:"short"})}</th>`,l=n=>o`
<td data-outcome=${n.outcome} aria-current=${n===a?"date":"false"}>
<span aria-hidden="true">${h(n,{day:"numeric"})}<b>${P[n.outcome].mark}</b></span>
<span class="unseen">${h(n,{month:"long",day:"numeric"})}: ${P[n.outcome].words}</span>
</td>`;return o`
<table class="calendar">
<caption class="muted">${s.join(" – ")}</caption>
<thead><tr>${t[0].map(i)}</tr></thead>
<tbody>${t.map(n=>o`<tr>${n.map(l)}</tr>`)}</tbody>
</table>
<p class="help" aria-hidden="true">A tick means solved, and a cross means not solved.</p>`}function h({day:t},e){return new Date(`${t}T12:00`).toLocaleDateString(void 0,e)}var N=new Intl.DateTimeFormat(void 0,{dateStyle:"medium"});function G({title:t,values:e,top:a,start:s,end:i,caption:l,spoken:n}){let[r,d]=[s,i].map(p=>N.format(p*1e3)),m=e.map(p=>o`<span .style=${`--share: ${p/a}`}></span>`);return o`
<figure class="trend">
<figcaption class="strong">${t}</figcaption>
<div class="plot" role="img" aria-label=${n}>
<div class="scale"><span>${a}</span><span>${a/2}</span><span>0</span></div>
<div class="columns">${m}</div>
</div>
<p class="period help"><span>${r}</span> ${r===d?c:o`<span>${d}</span>`}</p>
<p class="help">${l}</p>
</figure>`}function L(t){let e=Math.max(...t.map(({wins:s})=>s)),a=t.map(({label:s,wins:i})=>o`
<tr>
<th scope="row">${s}</th>
<td><span class="length" .style=${`--share: ${i/e}`}></span>${i}</td>
</tr>`);return o`<table class="wins"><caption class="strong">Your wins</caption>${a}</table>`}function Y(t,e){let a=()=>({type:"replay_kept",key:e}),s=new g(t,a,{afterCardChange:"/stats"}),i=new URLSearchParams(s.choices);i.delete("guess");let l=$(s,{up:{label:"Your statistics",path:f("/stats",i)},title:r=>r?E(r.line.at):"Your game",draw:r=>z(s,r)});return{...l,settle:()=>{var r;(r=l.settle)==null||r.call(l),q()}}}function q(){let t=document.querySelector(".replay [data-discussed]");if(t!=null&&t.parentElement){let e=t.parentElement;e.scrollTop+=t.getBoundingClientRect().bottom-e.getBoundingClientRect().bottom+4}}function z(t,e){let{line:a,rules:s,steps:i,review:l}=e,n=Math.min(t.chosenNumber("guess"),i.length),r=m=>t.choose({guess:String(Math.min(Math.max(m,1),i.length))}),d=i[n-1].remarks.map(({text:m,tone:p})=>o`<p class=${p}>${R(s,m)}</p>`);return o`
<p class="help">${a.title} · ${a.outcome}</p>
<div class="replay side-by-side" .style=${v(s)}>
${I(e,n)}
<div class="stack">
<div class="pager">
<button data-harmless ?data-unready=${n===1} @click=${()=>r(n-1)}>Previous</button>
<strong aria-live="polite">Guess ${n} of ${i.length}</strong>
<button data-harmless ?data-unready=${n===i.length} @click=${()=>r(n+1)}>Next</button>
</div>
<div class="card page" aria-live="polite">${d}</div>
${_(t,s,l)}
${w(s)}
</div>
</div>`}function I({rules:t,rows:e,steps:a,code:s},i){let{highlights:l}=a[i-1],n=e.map((m,p)=>p<i?C(t,m,p+1,{highlights:l,isDiscussed:p+1===i}):S(t,p+1)),r=s&&i===e.length?[...s]:Array(t.pegs).fill(b),d=o`<div class="secret" role="group" aria-label="The code">${y(t,r)}</div>`;return o`
<div class="board" data-measured ?data-wide=${t.pegs>k} ?data-by-place=${t.by_place}>
${s?d:c}
<ol class="rows" tabindex="0" aria-label="Guesses">${n}</ol>
</div>`}function ft(t,e){if(e)return Y(t,e);let a=()=>({type:"show_stats",today:T(),page:s.chosenNumber("page")}),s=new g(t,a,{changesOften:!0,afterCardChange:"/stats"});return $(s,{up:{label:"Front page",path:"/"},title:()=>"Your statistics",draw:i=>F(s,i),withoutCard:A(),start:M()})}function A(){return o`
<section class="card" aria-labelledby="invitation-title">
<h2 id="invitation-title">No games yet</h2>
<p>Break a code, and your charts and your bests will start here.</p>
<div class="buttons">
<a class="button primary" href="/daily">Play today's code</a>
<a class="button" href="/">Choose a game</a>
</div>
</section>`}function F(t,{totals:e,kinds:a,mistake:s,daily:i,training:l,games:n,notes:r}){let d=a.length>0,m=o`
<section class="card" aria-labelledby="totals-title">
<h2 id="totals-title">All your games</h2>
${u(e)}
</section>`;return o`
${r.map(D)}
${d?U(t,a):A()}
${e.length>0?m:c}
${s?o`<p class="card strong">${s}</p>`:c}
<div class="side-by-side">
${d?j(i):c}
${d||l?K(l):c}
</div>
${d?W(t,n):c}`}function u(t){let e=t.map(({label:a,value:s})=>o`<div><dt>${a}</dt><dd>${s}</dd></div>`);return o`<dl class="figures">${e}</dl>`}function U(t,e){let a=e.find(({title:r})=>r===t.choices.get("kind"))??e[0],s=r=>t.choose({kind:r.target.value}),i=e.map(({title:r})=>o`<option value=${r} .selected=${r===a.title}>${r}</option>`),l=o`<select aria-label="Kind of game" @change=${s}>${i}</select>`,n=o`<div class="bests stack"><h3>Your bests, without help</h3>${u(a.bests)}</div>`;return o`
<section class="card kind" aria-labelledby="kind-title">
<h2 id="kind-title" class=${e.length>1?"unseen":""}>${a.title}</h2>
${e.length>1?l:c}
${u(a.totals)}
<div>${a.notes.map(r=>o`<p class="help">${r}</p>`)}</div>
<div class="side-by-side">
${a.charts.map(G)}
${a.wins.length>0?L(a.wins):c}
${a.bests.length>0?n:c}
</div>
</section>`}function j(t){return o`
<section class="card" aria-labelledby="daily-title">
<h2 id="daily-title">Daily code</h2>
${u(t.figures)}
${B(t.weeks)}
<a class="button" href="/daily">Today's code</a>
</section>`}function K(t){let e=o`<p class="muted">Solve puzzles that fit you, and your rating will be here.</p>`;return o`
<section class="card" aria-labelledby="training-title">
<h2 id="training-title">Training</h2>
${t?V(t):e}
<a class="button" href="/train">Train</a>
</section>`}function V(t){let e=t.moves.map(({title:a,is_known:s})=>o`
<li ?data-known=${s}>${a}<span class="unseen">: ${s?"known":"not known yet"}</span></li>`);return o`${u(t.figures)}<ul class="moves">${e}</ul><p>${t.advice}</p>`}function W(t,{lines:e,number:a,pages:s}){let i=e.map(l=>o`<li>${x(l,f(`/stats/${l.key}`,t.choices))}</li>`);return o`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">Past games <small class="help">Pick one to step through it.</small></h2>
<ul class="lines">${i}</ul>
${O(t,"page",a,s,()=>t.refresh())}
</section>`}export{ft as openStats};
