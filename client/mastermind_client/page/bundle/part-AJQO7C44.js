import{a as F}from"./chunk-FX52EIZC.js";import{b as D}from"./chunk-DJMY5CYU.js";import"./chunk-GSOOPVM3.js";import"./chunk-OEZGFXEU.js";import{a as L}from"./chunk-EABJ35NK.js";import{b as x,c as B,d as E,e as N,f as T,i as A,k as $}from"./chunk-H4JX5TAR.js";import{E as _,Q as S,X as O,Y as w,da as R,e as a,g as m,l as c,n as C}from"./chunk-YTMG2MSN.js";var v=["not_member","not_leader","unknown_club","unknown_page","bad_card","bad_message"];function b(o,r){let n=setInterval(()=>{let{reply:t,refusal:s}=o;(t?r(t):s!==null&&!v.includes(s.code))&&document.visibilityState==="visible"&&o.refreshQuietly()},3e3);return()=>clearInterval(n)}function M(o,r,n){let{new_room:t,new_homework:s,new_members:l,buttons:d=[]}=n,i=t?J(o,r,t):[];if(s){let e=c.tr("Set homework");i.push(p(o,e,"primary",u=>u.setHomework(o,r,s)))}return l&&i.push(p(o,c.tr("Add members"),"",e=>e.addMembers(o,r))),i.push(...d.map(e=>k(o,e))),i.length>0?a`<div class="buttons">${i}</div>`:m}function k(o,r,n){let{label:t,warning:s,command:l}=r;return a`
<button class="${s?"danger":""} ${n===void 0?"":"small"}"
aria-label=${n?`${t}: ${n}`:m} data-subject=${JSON.stringify(l)}
@click=${()=>H(o,d=>d.press(o,r))}>${t}</button>`}function J(o,r,{name:n,teams:t}){let s=i=>e=>e.openRoomAtOnce(o,r,n,i),l=c.trn("Open a room for the {count} team","Open a room for the {count} teams",t),d=p(o,l,"",s({mode:"teams",teams:t}));return[p(o,c.tr("Open a room"),"primary",s({})),...t>0?[d]:[],p(o,c.tr("Choose the rules first"),"",i=>i.chooseRoom(o,r,n))]}function p(o,r,n,t){return a`<button class=${n} data-subject=${r} @click=${()=>H(o,t)}>${r}</button>`}var y=null;async function H(o,r){y=r;let n=await o.app.part("club-forms");y===r&&!o.isClosed&&(y=null,r(n))}function P(o,r,{headings:n,rows:t}){let s=n.map(i=>i?a`<th scope="col">${i}</th>`:a`<td></td>`),l=t.map(([i,...e])=>a`
<tr>
<th scope="row">${I(o,i)}</th>
${e.map(u=>a`<td>${I(o,u)}</td>`)}
</tr>`),d=t.some(i=>i.filter(({button:e})=>e).length>1);return a`
<div class="club-grid" role="group" aria-label=${r} tabindex="0" .style=${`--columns: ${n.length}`}
?data-several-buttons=${d}>
<table>
<thead><tr>${s}</tr></thead>
<tbody>${l}</tbody>
</table>
</div>`}function I(o,{text:r,path:n,tone:t="plain",button:s}){if(s)return k(o,s,r);let l=a`<bdi class=${t}>${r}</bdi>`;return n&&r?a`<a href=${n} data-subject=${n}>${l}</a>`:l}var j=8;function g(o,r){return r.sections.map(n=>q(o,r,n))}function q(o,{club:r,title:n},t){var f,h;let{title:s,lines:l=[],charts:d=[],notes:i=[]}=t,e=s||n,u=(((f=t.grid)==null?void 0:f.headings.length)??0)>j;return a`
<div class="card ${u?"wide":""}">
${s?a`<h2><bdi>${s}</bdi></h2>`:m}
${l.map(T)}
${(h=t.links)!=null&&h.length?L(t.links):m}
${d.length>0?a`<div class="charts">${d.map(F)}</div>`:m}
${t.grid?P(o,e,t.grid):m}
${t.standings?Q(e,t.standings):m}
${t.round?D(o,t.round):m}
${i.map(W=>a`<p class="help">${W}</p>`)}
${M(o,r,t)}
</div>`}function Q(o,{headings:r,rows:n,caption:t}){return a`${A(o,r,n)}${t?a`<p class="help">${t}</p>`:m}`}async function U(o,r,n){let t=new C("class-list"),s=()=>{let{reply:i,refusal:e,asker:u}=l,f=a`<p class=${e?"bad":"muted"}>${(e==null?void 0:e.message)??c.tr("Looking…")}</p>`,h=a`
<div class="sheet-body club">
${_(u.connection)}
${i?g(l,i):f}
<div class="said" role="status">${N(l)}</div>
</div>`;t.show(c.tr("Class list"),h)},l=new $(o,()=>({type:"show_club",club:r,page:`rooms/${n}`}),{changesOften:!0,redraw:s}),d=b(l,()=>!0);s(),await t.closed,d(),l.close()}function Y(o,r,n){let t=new $(o,()=>({type:"show_club",club:r,page:n}),{changesOften:!0,afterCardChange:location.pathname}),s=x(t,{up:{label:c.tr("Front page"),path:"/"},nav:({up:e,member:u})=>[B(e),u?O(()=>o.giveWayTo("/")):E(t)],title:e=>(e==null?void 0:e.title)??c.tr("A club"),draw:e=>z(t,e),withoutCard:w(),whyCard:c.tr("This page is for the members and leaders of a club. Your card lets you in."),wayOn:e=>K(t,e,n?`/club/${r}`:"")}),l=b(t,e=>e.changes_often),d=()=>document.querySelectorAll("dialog").forEach(e=>e.close()),i=!1;return{draw:s.draw,settle(){var e;(e=s.settle)==null||e.call(s),i&&t.asker.card===void 0&&d(),i=t.reply!==null},close(){l(),d(),s.close()}}}function z(o,r){let{card:n}=o.asker,t=!r.member,s=a`
<p class="aside"><button class="small" @click=${()=>print()}>${c.tr("Print this page")}</button></p>`;return a`
<div class="club stack">
${t?m:a`<p class="muted">${R(c.tr("Hello, {name}"),r.member)}</p>`}
${r.tabs.length>0?G(r.tabs):m}
${n&&t?S(n,()=>o.showCard("mine"),{isLeader:t}):m}
${g(o,r)}
${t?s:m}
</div>`}function G(o){let r=o.map(({label:n,path:t,is_main:s})=>a`<a class="button" href=${t} aria-current=${s?"page":m}>${n}</a>`);return a`<nav class="tabs" aria-label=${c.tr("The club's pages")}>${r}</nav>`}function K(o,{code:r},n){if(!v.includes(r))return null;let t=n&&["not_leader","unknown_page"].includes(r);return a`
${w()}
<div class="buttons">
${t?a`<a class="button primary" href=${n}>${c.tr("Club page")}</a>`:m}
<button class=${t?"":"primary"} @click=${()=>o.showCard("type")}>
${c.tr("I have a card")}
</button>
<a class="button" href="/">${c.tr("Front page")}</a>
</div>`}export{Y as openClubPage,U as showClassList};
