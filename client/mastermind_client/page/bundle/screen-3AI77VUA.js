import{a as x,b as A,c as M}from"./chunk-GCGET5BR.js";import{a as L}from"./chunk-ETPWNO5M.js";import{a as _}from"./chunk-GSOOPVM3.js";import"./chunk-OEZGFXEU.js";import{a as h,b as f,f as D,g as O,k as b,l as y}from"./chunk-H4JX5TAR.js";import{Aa as S,Ba as E,Da as R,Ra as T,e as o,g as p,ia as v,l as n,ma as w,pa as k,va as C}from"./chunk-YTMG2MSN.js";var P={unplayed:{mark:"",say:t=>n.tr("{date}: not played",{date:t})},solved:{mark:"✓",say:t=>n.tr("{date}: solved",{date:t})},solved_on_another_day:{mark:"+",say:t=>n.tr("{date}: solved on another day",{date:t})},unsolved:{mark:"×",say:t=>n.tr("{date}: not solved",{date:t})}};function B(t){let e=t.flat(),a=e[e.length-1],s=[e[0],a].map(r=>$(r,{month:"short",day:"numeric"})),i=r=>o`
<th scope="col" abbr=${$(r,{weekday:"long"})}>${$(r,{weekday:"short"})}</th>`,c=r=>o`
<td data-outcome=${r.outcome} aria-current=${r===a?"date":"false"}>
<span aria-hidden="true">${$(r,{day:"numeric"})}<b>${P[r.outcome].mark}</b></span>
<span class="unseen">${P[r.outcome].say($(r,{month:"long",day:"numeric"}))}</span>
</td>`;return o`
<table class="calendar">
<caption class="muted">${s.join(" – ")}</caption>
<thead><tr>${t[0].map(i)}</tr></thead>
<tbody>${t.map(r=>o`<tr>${r.map(c)}</tr>`)}</tbody>
</table>
<p class="help" aria-hidden="true">${n.tr("A tick means solved, and a cross means not solved.")}</p>`}function $({day:t},e){return new Date(`${t}T12:00`).toLocaleDateString(h,e)}var z=new Intl.DateTimeFormat(h,{dateStyle:"medium"});function G({title:t,values:e,top:a,start:s,end:i,caption:c,spoken:r}){let[l,d]=[s,i].map(m=>z.format(m*1e3)),u=e.map(m=>o`<span .style=${`--share: ${m/a}`}></span>`);return o`
<figure class="trend">
<figcaption class="strong">${t}</figcaption>
<div class="plot" role="img" aria-label=${r}>
<div class="scale"><span>${a}</span><span>${(a/2).toLocaleString(h)}</span><span>0</span></div>
<div class="columns">${u}</div>
</div>
<p class="period help"><span>${l}</span> ${l===d?p:o`<span>${d}</span>`}</p>
<p class="help">${c}</p>
</figure>`}function Y(t){let e=Math.max(...t.map(({wins:s})=>s)),a=t.map(({label:s,wins:i})=>o`
<tr>
<th scope="row">${s}</th>
<td><span class="length" .style=${`--share: ${i/e}`}></span>${i}</td>
</tr>`);return o`<table class="wins"><caption class="strong">${n.tr("Your wins")}</caption>${a}</table>`}function N(t,e){let a=()=>({type:"replay_kept",key:e}),s=new b(t,a,{afterCardChange:"/stats"}),i=new URLSearchParams(s.choices);i.delete("guess");let c=f(s,{up:{label:n.tr("Your statistics"),path:y("/stats",i)},title:l=>l?O(l.line.at):n.tr("Your game"),draw:l=>F(s,l)});return{...c,settle:()=>{var l;(l=c.settle)==null||l.call(c),I()}}}function I(){let t=document.querySelector(".replay [data-discussed]");if(t!=null&&t.parentElement){let e=t.parentElement;e.scrollTop+=t.getBoundingClientRect().bottom-e.getBoundingClientRect().bottom+4}}function F(t,e){let{line:a,rules:s,steps:i,review:c}=e,r=Math.min(t.chosenNumber("guess"),i.length),l=u=>t.choose({guess:String(Math.min(Math.max(u,1),i.length))}),d=i[r-1].remarks.map(({text:u,tone:m})=>o`<p class=${m}>${T(s,u)}</p>`);return o`
<p class="help">${a.title} · ${a.outcome}</p>
<div class="replay side-by-side" .style=${k(s)}>
${U(e,r)}
<div class="stack">
<div class="pager">
<button data-harmless ?data-unready=${r===1} @click=${()=>l(r-1)}>
${n.trc("a button: of guesses","Previous")}
</button>
<strong aria-live="polite">${n.tr("Guess {number} of {all}",{number:r,all:i.length})}</strong>
<button data-harmless ?data-unready=${r===i.length} @click=${()=>l(r+1)}>
${n.trc("a button: of guesses","Next")}
</button>
</div>
<div class="card page" aria-live="polite">${d}</div>
${_(t,s,c)}
${C(s)}
</div>
</div>`}function U({rules:t,rows:e,steps:a,code:s},i){let{highlights:c}=a[i-1],r=e.map((u,m)=>m<i?E(t,u,m+1,{highlights:c,isDiscussed:m+1===i}):R(t,m+1)),l=s&&i===e.length?[...s]:Array(t.pegs).fill(v),d=o`<div class="secret" role="group" aria-label=${n.tr("The code")}>${w(t,l)}</div>`;return o`
<div class="board" data-measured ?data-wide=${t.pegs>S} ?data-by-place=${t.by_place}>
${s?d:p}
<ol class="rows" tabindex="0" aria-label=${n.tr("Guesses")}>${r}</ol>
</div>`}function Et(t,e){if(e)return N(t,e);let a=()=>({type:"show_stats",today:L(),page:s.chosenNumber("page")}),s=new b(t,a,{changesOften:!0,afterCardChange:"/stats"});return f(s,{up:{label:n.tr("Front page"),path:"/"},title:()=>n.tr("Your statistics"),draw:i=>j(s,i),withoutCard:q(),start:A()})}function q(){return o`
<section class="card" aria-labelledby="invitation-title">
<h2 id="invitation-title">${n.tr("No games yet")}</h2>
<p>${n.tr("Break a code, and your charts and your bests will start here.")}</p>
<div class="buttons">
<a class="button primary" href="/daily">${n.tr("Play today's code")}</a>
<a class="button" href="/">${n.tr("Choose a game")}</a>
</div>
</section>`}function j(t,{totals:e,kinds:a,mistake:s,daily:i,training:c,games:r,notes:l}){let d=a.length>0,u=o`
<section class="card" aria-labelledby="totals-title">
<h2 id="totals-title">${n.tr("All your games")}</h2>
${g(e)}
</section>`;return o`
${l.map(D)}
${d?K(t,a):q()}
${e.length>0?u:p}
${s?o`<p class="card strong">${s}</p>`:p}
<div class="side-by-side">
${d?V(i):p}
${d||c?W(c):p}
</div>
${d?J(t,r):p}`}function g(t){let e=t.map(({label:a,value:s})=>o`<div><dt>${a}</dt><dd>${s}</dd></div>`);return o`<dl class="figures">${e}</dl>`}function K(t,e){let a=e.find(({key:l})=>l===t.choices.get("kind"))??e[0],s=l=>t.choose({kind:l.target.value}),i=e.map(({key:l,title:d})=>o`<option value=${l} .selected=${l===a.key}>${d}</option>`),c=o`<select aria-label=${n.tr("Kind of game")} @change=${s}>${i}</select>`,r=o`<div class="bests stack"><h3>${n.tr("Your bests, without help")}</h3>${g(a.bests)}</div>`;return o`
<section class="card kind" aria-labelledby="kind-title">
<h2 id="kind-title" class=${e.length>1?"unseen":""}>${a.title}</h2>
${e.length>1?c:p}
${g(a.totals)}
<div>${a.notes.map(l=>o`<p class="help">${l}</p>`)}</div>
<div class="side-by-side">
${a.charts.map(G)}
${a.wins.length>0?Y(a.wins):p}
${a.bests.length>0?r:p}
</div>
</section>`}function V(t){return o`
<section class="card" aria-labelledby="daily-title">
<h2 id="daily-title">${n.tr("Daily code")}</h2>
${g(t.figures)}
${B(t.weeks)}
<a class="button" href="/daily">${n.tr("Today's code")}</a>
</section>`}function W(t){let e=o`<p class="muted">${n.tr("Solve puzzles that fit you, and your rating will be here.")}</p>`;return o`
<section class="card" aria-labelledby="training-title">
<h2 id="training-title">${n.tr("Training")}</h2>
${t?H(t):e}
<a class="button" href="/train">${n.trc("a button","Train")}</a>
</section>`}function H(t){let e=t.moves.map(({title:a,is_known:s})=>o`
<li ?data-known=${s}>
${a}
<span class="unseen">${s?n.trc("of a skill","known"):n.trc("of a skill","not known yet")}</span>
</li>`);return o`${g(t.figures)}<ul class="moves">${e}</ul><p>${t.advice}</p>`}function J(t,{lines:e,number:a,pages:s}){let i=e.map(c=>o`<li>${x(c,y(`/stats/${c.key}`,t.choices))}</li>`);return o`
<section class="card" aria-labelledby="page-title">
<h2 id="page-title" tabindex="-1">
${n.tr("Past games")} <small class="help">${n.tr("Pick one to step through it.")}</small>
</h2>
<ul class="lines">${i}</ul>
${M(t,"page",a,s,()=>t.refresh())}
</section>`}export{Et as openStats};
